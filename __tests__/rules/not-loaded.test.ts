import { describeRule } from '../support/samples.js'
import { check, guard, markdown } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const TRUST = { trust_workspace: true }
const denying = (...deny) => ({ permissions: { deny } })

const agentWith = (fields) => ({
  '.claude/agents/reader.md': markdown(`name: reader\ndescription: Reads.\n${fields}`),
})
const GUARDED_AGENT = agentWith(`hooks: ${JSON.stringify(guard('Bash', 'exit 2').hooks)}`)

describeRule('hooks/agent-untrusted', {
  invalid: {
    'an agent’s guard': [{ files: GUARDED_AGENT }, /without its own hooks/, '.claude/agents/reader.md:4'],
  },
  valid: {
    'a trusted run': { files: GUARDED_AGENT, inputs: TRUST },
    'a check, which runs no agent': check(GUARDED_AGENT),
  },
})

const inPackage = (own, inputs) =>
  check(
    { [SETTINGS]: denying('Read(.env)'), [`api/${SETTINGS}`]: own },
    { working_directory: 'api', ...inputs },
  )

describeRule('settings/root-not-loaded', {
  invalid: { 'a start in a package': [inPackage({}), /does not have `Read\(.env\)`/, `${SETTINGS}:2`] },
  valid: {
    'a package that repeats the guards': inPackage(denying('Read(.env)')),
    'a step that is given the root’s settings': inPackage({}, { settings: `../${SETTINGS}` }),
  },
})
