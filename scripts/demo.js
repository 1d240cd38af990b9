// A tour of the Action, with the real Claude Code against a scripted API on loopback. It needs no key.
import pico from 'picocolors'
import { format } from 'prettier'
import { stringify } from 'yaml'
import { pullRequest } from '../__tests__/support/git.js'
import { inJob } from '../__tests__/support/job.js'
import { bash, ROOT, say } from '../__tests__/support/parts.js'
import { hasColour } from '../src/entry/cli/progress-display.ts'
import { answerLines, terminalLines } from '../src/output/render/terminal.ts'

const SETTINGS = '.claude/settings.json'
const database = (...args) => ({ mcpServers: { db: { command: 'node', args: ['db.js', ...args] } } })
const WIDENING = {
  base: { [SETTINGS]: { permissions: { deny: ['Read(./.env)'] } } },
  head: { [SETTINGS]: { permissions: { allow: ['Bash(curl:*)'] }, newSwitch: true } },
  inputs: { mode: 'check', approvers: 'role:maintain' },
}

/**
 * A scene prints its `files`, or the `base` and `head` of a pull request, and its `inputs`. `api` is what the model
 * answers, `fails` names the gates that it is meant to fail, and `prepare` may add a review of the last commit.
 */
const SCENES = [
  {
    title: 'Run a prompt',
    about: 'A repository with a working MCP server, and a review with a budget of $1.',
    files: { '.mcp.json': database() },
    inputs: { prompt: 'Review the last commit.', allowed_tools: 'Bash', max_cost_usd: 1 },
    api: [bash('ls'), say('The change looks fine.')],
    notice: 'The set-up was checked before the prompt was sent, and the verdict says what the run cost.',
  },
  {
    title: 'Check a broken set-up',
    about: 'The server crashes, and a hook is meant to guard Bash. `claude -p` would exit 0 here.',
    files: {
      '.mcp.json': database('crash'),
      [SETTINGS]: {
        hooks: { PreToolUse: [{ matcher: 'bash', hooks: [{ type: 'command', command: 'exit 2' }] }] },
      },
    },
    inputs: { mode: 'check' },
    fails: 'mcp,hooks',
    notice: 'Each mistake has its cause, its line and a fix. A check needs no key and calls no model.',
  },
  {
    title: 'Find the gap in a deny rule',
    about: 'The rule is meant to stop a hard reset. Claude Code is asked about other ways to type one.',
    files: { [SETTINGS]: { permissions: { deny: ['Bash(git reset --hard:*)'] } } },
    inputs: { mode: 'check', allowed_tools: 'Bash', rehearse_guards: true },
    notice: 'None of the commands ran, and the suggested rules were tested before they were suggested.',
  },
  {
    ...WIDENING,
    title: 'Review a pull request',
    about: 'It removes a deny rule, allows curl, and sets a key that nobody knows yet.',
    fails: 'change',
    notice: 'The reviewer sees what Claude Code may now do, and the check waits for a maintainer.',
  },
  {
    ...WIDENING,
    title: 'Approve it',
    about: 'A maintainer approves that pull request in a review, and the check runs again.',
    isShownAbove: true,
    prepare({ github }, commit) {
      github.roles.maintainer = 'maintain'
      github.reviews.push({ user: { login: 'maintainer' }, state: 'APPROVED', commit_id: commit })
    },
    notice: 'Nobody edited the workflow, and the rows stay in sight.',
  },
  {
    title: 'Stop a runaway agent',
    about: 'The scripted model never finishes, and each of its turns costs about $0.16.',
    inputs: { prompt: 'Fix the tests.', allowed_tools: 'Bash', max_cost_usd: 0.5, hard_budget: true },
    api: [{ ...bash('ls'), usage: { output_tokens: 8000 } }],
    fails: 'budget',
    notice: 'The request that could have gone over the budget was never sent.',
  },
]

const IS_COLOURED = hasColour(process.stdout)
const { bold, dim, cyan, red } = pico.createColors(IS_COLOURED)
const print = (...lines) => console.log(lines.join('\n'))
const indented = (lines) => lines.map((line) => `    ${line}`.trimEnd())

/** Files are written as they are printed, so that a finding's line can be looked up. */
async function formatted(files = {}) {
  const text = (content) =>
    typeof content === 'string'
      ? content
      : format(JSON.stringify(content), { parser: 'json', printWidth: 90 })
  const entries = Object.entries(files).map(async ([name, content]) => [name, await text(content)])
  return Object.fromEntries(await Promise.all(entries))
}

function setUpLines({ files, base, head, inputs }) {
  const listed = (side, label = '') =>
    Object.entries(side).flatMap(([name, text]) => [dim(`# ${name}${label}`), ...text.trim().split('\n')])
  return [
    ...listed(files),
    ...listed(base, ' on main'),
    ...listed(head, ' in the pull request'),
    dim('# the inputs of the step'),
    ...stringify(inputs).trim().split('\n'),
  ]
}

/** Returns whether the scene ended as it was meant to. */
async function play(scene, number) {
  const { title, about, notice, fails = '', inputs, api, prepare } = scene
  const [files, base, head] = await Promise.all([scene.files, scene.base, scene.head].map(formatted))
  const heading = `${number}/${SCENES.length}  ${title}${fails && ' (meant to fail)'}`
  print('', bold(cyan(heading)), about, '')
  if (!scene.isShownAbove) print(...indented(setUpLines({ files, base, head, inputs })), '')
  const { report, outputs, log } = await inJob(async (job) => {
    const { env, last } = scene.head ? pullRequest(job, { base, head }) : {}
    prepare?.(job, last)
    return job.step({ files, inputs, api, env, links: { 'db.js': `${ROOT}__tests__/support/mcp-server.js` } })
  })
  if (outputs.failed_gates !== fails) {
    print(log, red(`This scene should have ${fails ? `failed ${fails}` : 'passed'}. Its log is above.`))
    return false
  }
  const result = [...answerLines(report), ...terminalLines(report, { hasColour: IS_COLOURED })]
  print(...result.map((line) => `  ${dim('│')} ${line}`.trimEnd()), '', `${bold('Notice:')} ${notice}`)
  return true
}

print(`${SCENES.length} scenes with the real Claude Code and a scripted model. Nothing is spent.`)
let surprises = 0
for (const [index, scene] of SCENES.entries()) if (!(await play(scene, index + 1))) surprises++
if (surprises > 0) {
  print('', red(`${surprises} of ${SCENES.length} scenes did not end as expected.`))
  process.exitCode = 1
} else {
  print(
    '',
    bold('Every scene ended as expected.'),
    'Check your own repository: node dist/cli/index.js check FOLDER',
  )
}
