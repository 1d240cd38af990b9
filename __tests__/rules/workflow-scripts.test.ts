import { describeRule } from '../support/samples.js'
import { check, found } from '../support/set-ups.js'

const META = "export const meta = { name: 'release', description: 'Releases' }\n"
const SOUND = `${META}const notes = await agent('Write notes')\nreturn notes // done`
const FILE = '.claude/workflows/release.js'

describeRule('context/workflow-script', {
  invalid: {
    'a script that ends early': [check({ [FILE]: META.slice(0, 50) }), /does not parse/, `${FILE}:1`],
    TypeScript: [check({ [FILE]: `${META}const n: number = 1\nreturn n\n` }), /no types/, `${FILE}:2`],
  },
  valid: { 'await and return at the top': check({ [FILE]: SOUND }) },
})

describeRule('plugins/workflow-script', {
  invalid: {
    'a second export': [
      found({ 'workflows/a.js': `${META}export const b = 1\n` }),
      /export/,
      'plugins/p/workflows/a.js:2',
    ],
  },
  valid: { 'a plugin of nothing else': check({ 'kit/workflows/a.js': SOUND }, { plugin_dirs: 'kit' }) },
})
