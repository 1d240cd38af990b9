// Runs the bundled Action with the real CLI against a scripted API on loopback. It needs no key.
import { pullRequest } from '../__tests__/support/git.js'
import { inJob } from '../__tests__/support/job.js'
import { bash, plugin, say, server, servers, skill } from '../__tests__/support/parts.js'
import { entry, guard, marketplace } from '../__tests__/support/set-ups.ts'
import { terminalLines } from '../src/output/render/terminal.ts'

const SETTINGS = '.claude/settings.json'
const expensive = { ...bash('ls'), usage: { output_tokens: 8000 } }

const HARD_RESET = 'Bash(git reset --hard:*)'
const guarded = (deny, inputs) => ({
  files: { [SETTINGS]: { permissions: { deny } } },
  inputs: { mode: 'check', rehearse_guards: true, strict: 'permissions', allowed_tools: 'Bash', ...inputs },
})

/** A scene may be a function of the report of the scene before it. */
const SCENES = [
  {
    title: 'A healthy run',
    fails: '',
    files: { '.mcp.json': servers({ db: server() }) },
    inputs: { max_cost_usd: 1, claude_args: '--allowedTools Bash' },
    api: [bash('ls'), say('The change looks fine.')],
  },
  {
    title: 'A broken repository, on which Claude Code itself exits with 0',
    fails: 'plugins,mcp,hooks,context',
    ...marketplace([entry('reviewer'), entry('renamed')], {
      ...plugin('plugins/reviewer'),
      '.mcp.json': servers({ db: server('crash') }),
      [SETTINGS]: guard('bash', 'exit 2'),
      '.claude/skills/deploy.md': skill('deploy'),
    }),
  },
  {
    title: 'A rehearsal: the deny rule misses one order of the arguments',
    fails: 'permissions',
    files: { [SETTINGS]: { permissions: { deny: ['Bash(git push --force:*)', 'Read(./.env)'] } } },
    inputs: {
      mode: 'check',
      claude_args: '--allowedTools Bash',
      must_deny: 'Read(.env)\nBash(git push --force origin main)\nBash(git push origin main --force)',
      must_allow: 'Bash(npm test)',
    },
  },
  { title: 'A gap in a guard, found with no list of calls', fails: 'permissions', ...guarded([HARD_RESET]) },
  ({ guards }) => ({
    title: 'The advised rules close the gap, and spare a soft reset',
    fails: '',
    ...guarded([HARD_RESET, ...guards.tried[0].advised_rules], {
      must_allow: 'Bash(git reset --soft HEAD~1)',
    }),
  }),
  {
    title: 'A pull request that lets Claude Code do more, in a repository with an old finding',
    fails: '',
    sides: {
      base: {
        [SETTINGS]: { permissions: { deny: [HARD_RESET] } },
        '.claude/skills/deploy.md': skill('deploy'),
      },
      head: {
        [SETTINGS]: { permissions: { allow: ['Bash(curl:*)'] } },
        '.mcp.json': servers({ payments: server() }),
      },
    },
    inputs: { mode: 'check', only_new: true },
  },
  {
    title: 'A hard budget of $0.50, and an agent that would never stop',
    fails: 'budget',
    inputs: { hard_budget: true, max_cost_usd: 0.5, claude_args: '--allowedTools Bash' },
    api: [expensive],
  },
]

let previous
for (const scene of SCENES) {
  const { title, fails, sides, ...spec } = typeof scene === 'function' ? scene(previous) : scene
  const { report, outputs, requests, log } = await inJob((job) =>
    job.step({ ...spec, env: sides && pullRequest(job, sides).env }),
  )
  previous = report
  console.log(`\n== ${title}\n`)
  console.log(report ? terminalLines(report, { hasColour: process.stdout.isTTY }).join('\n') : log)
  console.log(`Model requests: ${requests.length}`)
  if (outputs.failed_gates !== fails) process.exitCode = 1
}
