import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@jest/globals'
import { inJob, runStep } from '../support/job.js'
import { bash, hook, plugin, say, server, servers } from '../support/parts.js'
import { check, entry, guard, MARKETPLACE } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const TRUST = { trust_workspace: true }
const HERE = { source: 'directory', path: './' }
const shop = (...names) => ({
  [MARKETPLACE]: { name: 'shop', owner: { name: 'Tests' }, plugins: names.map((name) => entry(name)) },
})
const guarded = (name, tool) => plugin(`plugins/${name}`, { 'hooks/hooks.json': guard(tool, 'exit 2') })
const enabling = (ids, sources = {}, more = {}) => ({
  [SETTINGS]: {
    enabledPlugins: Object.fromEntries(ids.map((id) => [id, true])),
    extraKnownMarketplaces: Object.fromEntries(
      Object.entries(sources).map(([key, source]) => [key, { source }]),
    ),
    ...more,
  },
})
const found = ({ findings }) => findings.map(({ level, rule, subject }) => `${level} ${rule} ${subject}`)

function git(job, folder, ...args) {
  const author = ['-c', 'user.name=Tests', '-c', 'user.email=tests@example.com']
  execFileSync('git', [...author, ...args], { cwd: folder, env: job.baseEnv, stdio: 'pipe' })
}

/** Commits the files in a new repository, and returns it as a marketplace's source. */
function repositoryOf(job, files, folder = path.join(job.root, 'remote')) {
  job.write(files, folder)
  for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'All']]) git(job, folder, ...args)
  return { source: 'git', url: pathToFileURL(folder).href }
}

test.concurrent('a trusted run gets its plugin from git, guarded from the first turn and redacted', () =>
  inJob(async (job) => {
    const secret = 'hunter2-of-the-plugin'
    const source = repositoryOf(job, {
      ...shop('p'),
      ...plugin('plugins/p', {
        'hooks/hooks.json': {
          hooks: { ...guard('Bash', 'exit 2').hooks, ...hook('SessionStart', `echo ${secret}`).hooks },
        },
        '.mcp.json': servers({ db: { ...server(), env: { DB_PASSWORD: secret } } }),
      }),
    })
    const step = await job.step({
      files: enabling(['p@shop'], { shop: source }, { permissions: { allow: ['Bash(touch:*)'] } }),
      inputs: { ...TRUST, required_mcp_servers: 'db' },
      api: [bash('touch made'), say('I could not.')],
    })
    expect(step.findings.map(({ rule }) => rule)).toEqual(['permissions/blocked-by-hook'])
    expect(fs.existsSync(path.join(job.workspace, 'made'))).toBe(false)
    expect(step.artifact['stream.jsonl']).toContain('SessionStart')
    expect(JSON.stringify(step.artifact)).not.toContain(secret)
  }),
)

test.concurrent.each([
  ['as a folder', () => HERE, {}],
  [
    'by its address',
    (job) => repositoryOf(job, { ...shop('p', 'q'), ...plugin('plugins/p'), ...plugin('plugins/q') }),
    {},
  ],
  ['with one plugin switched off', () => HERE, { enabledPlugins: { 'p@shop': true, 'q@shop': false } }],
])(
  'a trusted check that declares its own marketplace %s rehearses with the enabled plugins alone',
  (_, sourceFor, more) =>
    inJob(async (job) => {
      const permissions = { allow: ['Edit(docs/**)'] }
      const files = {
        ...shop('p', 'q'),
        ...guarded('p', 'Bash'),
        ...guarded('q', 'Edit'),
        ...enabling(['p@shop'], { shop: sourceFor(job) }, { permissions, ...more }),
      }
      const step = await job.step(
        check(files, { ...TRUST, must_deny: 'Bash(ls)', must_allow: 'Edit(docs/a.md)' }),
      )
      expect(found(step)).toEqual([])
      expect(step.report.loaded.plugins.map(({ name, is_found }) => [name, is_found]).sort()).toEqual([
        ['p', undefined],
        ['q', true],
      ])
    }),
)

test.concurrent('trust holds in a folder of a linked work tree', () =>
  inJob(async (job) => {
    const main = path.join(job.root, 'main')
    repositoryOf(job, { [`app/${SETTINGS}`]: { permissions: { allow: ['Bash(npm test)'] } } }, main)
    git(job, main, 'worktree', 'add', job.workspace)
    const step = await job.step(
      check({}, { ...TRUST, working_directory: 'app', must_allow: 'Bash(npm test)' }),
    )
    expect([step.exit, found(step)]).toEqual([0, []])
  }),
)

test.concurrent('each install that fails is one finding, with its cause and line', () =>
  inJob(async (job) => {
    const nowhere = { source: 'git', url: pathToFileURL(path.join(job.root, 'nowhere')).href }
    const sources = { shop: repositoryOf(job, shop('lost')), far: nowhere, spare: nowhere }
    const step = await job.step(check(enabling(['lost@shop', 'a@far', 'b@far', 'c@other'], sources), TRUST))
    expect(
      step.findings.map(({ level, rule, subject, line }) => `${level} ${rule} ${subject} ${line}`).sort(),
    ).toEqual([
      'fail plugins/enabled-not-installed c@other 6',
      'fail plugins/install-failed lost@shop 3',
      'fail plugins/marketplace-not-added far 15',
      'warn plugins/marketplace-not-added spare 21',
    ])
    expect(step.findings.find(({ subject }) => subject === 'far').message).toMatch(
      /not appear to be a git repository/,
    )
  }),
)

test.concurrent('a stranger’s checkout is not trusted', () =>
  inJob(async (job) => {
    const files = { ...shop('p'), ...plugin('plugins/p'), ...enabling(['p@shop'], { shop: HERE }) }
    const { report } = await job.step({ ...check(files, TRUST), event: 'pull_request_target', isFork: true })
    expect(report.loaded.plugins).toEqual([])
    expect(report.notes).toContainEqual(expect.stringMatching(/`trust_workspace` does not apply/))
  }),
)

const UNTRUSTED = {
  'tools/.claude-plugin/marketplace.json': shop('p')[MARKETPLACE],
  ...plugin('tools/plugins/p'),
  ...plugin('.claude/skills/kit'),
}
const TOOLS = { source: 'directory', path: './tools' }

test.concurrent('without trust, a check lists what engineers get, and fails what nobody gets', async () => {
  const sources = { team: TOOLS, far: { source: 'git', url: 'file:///far' }, old: { ...HERE, path: './old' } }
  const ids = ['a@claude-plugins-official', 'b@far', 'p@shop', 'p@team', 'pp@shop', 'c@old', 'd@shpo']
  const { findings, report, summary } = await runStep(check({ ...UNTRUSTED, ...enabling(ids, sources) }))
  expect(report.loaded.unchecked_plugins).toEqual([...ids.slice(0, 3), 'kit@skills-dir'])
  expect(summary).toMatch(/Not checked.*a@claude-plugins-official/)
  expect(findings.map(({ level, message, fix }) => `${level} ${message} ${fix}`)).toEqual([
    expect.stringMatching(/^fail .*p@team.*calls itself `shop`/),
    expect.stringMatching(/^fail .*pp@shop.*no such entry.*Did you mean `p`/),
    expect.stringMatching(/^fail .*c@old.*`old\/.claude-plugin\/marketplace.json` is not there/),
    expect.stringMatching(/^fail .*d@shpo.*nothing declares.*Did you mean `shop`/),
  ])
})

test.concurrent('with trust, those in the checkout load', async () => {
  const step = await runStep(check({ ...UNTRUSTED, ...enabling(['p@shop'], { team: TOOLS }) }, TRUST))
  expect([found(step), step.report.loaded.plugins.map(({ name }) => name).sort()]).toEqual([[], ['kit', 'p']])
})

test.concurrent('without trust, a run stops for its plugins, with one piece of advice', async () => {
  const ids = ['a', 'b', 'c'].map((name) => `${name}@claude-plugins-official`)
  const step = await runStep({ files: enabling(ids) })
  expect(found(step)).toEqual(ids.map((id) => `fail plugins/enabled-not-installed ${id}`))
  expect([step.requests.length, step.summary.match(/trust_workspace: true/g).length]).toEqual([0, 1])
})
