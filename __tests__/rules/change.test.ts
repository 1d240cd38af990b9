import { pullRequest } from '../support/git.js'
import { stepInProcess } from '../support/in-process-step.js'
import { inJob } from '../support/job.js'
import { plugin, realCli, server, servers, skill } from '../support/parts.js'
import { describeRule } from '../support/samples.js'
import { check } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const denying = (...deny) => ({ [SETTINGS]: { permissions: { deny } } })
const proposed = (sides, inputs, more) => () =>
  inJob(async (job) => {
    const { env } = pullRequest(job, sides)
    return (await stepInProcess(job, { env: { ...env, ...more }, inputs: { mode: 'check', ...inputs } }))
      .report
  })
const SAME = { base: denying('Bash(sudo:*)'), head: denying('Bash(sudo *)') }

describeRule('change/widens', {
  invalid: {
    'a deny rule that is lost': [
      proposed({ ...SAME, head: denying() }),
      /No longer denied: `Bash\(sudo:\*\)`/,
      `${SETTINGS}:4`,
    ],
  },
  valid: { 'one that is respelt': proposed(SAME) },
})

/** The pinned CLI, with a variable that only this "version" sets. */
const withVariable = { 'next-cli': `#!/bin/sh\nNEXT=1 exec ${realCli()} "$@"\n` }
const PICKY = servers({
  db: { command: 'sh', args: ['-c', 'test -z "$NEXT" && exec node "$0"', server().args[0]] },
})

describeRule('change/stops-working', {
  invalid: {
    'a server that comes up under one version only': [
      check({ ...withVariable, '.mcp.json': PICKY }, { compare_version: './next-cli' }),
      /Server no longer loads: `db`/,
      '.mcp.json:3',
    ],
  },
  valid: {
    'an older version, which reports less': check(
      {
        '.mcp.json': servers({ db: server() }),
        'CLAUDE.md': '# App\n',
        ...denying('Read(./.env)'),
      },
      {
        compare_version: realCli('claude-code-older'),
        strict: 'change',
        must_deny: 'Read(.env)',
      },
    ),
  },
})

describeRule('change/not-compared', {
  invalid: {
    'a checkout that is no repository': [
      { ...check({ 'a.md': '' }, { strict: 'change' }), event: 'pull_request' },
      /no git repository/,
    ],
    'an event that ignores the checkout’s settings': [
      proposed(
        { ...SAME, head: denying('Bash') },
        { strict: 'change' },
        { GITHUB_EVENT_NAME: 'pull_request_target' },
      ),
      /settings, hooks and servers are ignored/,
    ],
  },
  valid: {
    'the same without strict': [
      { ...check({ 'a.md': '' }), event: 'pull_request' },
      { origin: { event: 'pull_request' } },
    ],
    'a push, which has no base': [check({ 'a.md': '' }, { strict: 'change' }), { origin: { event: 'push' } }],
  },
})

const checking = (inputs) => ({
  '.github/workflows/check.yml': `on: pull_request\njobs:\n  check:\n    steps:\n      - uses: acme/headless-gate@v1\n        with:\n          mode: check\n${inputs}`,
})

describeRule('change/check-loosened', {
  invalid: {
    'a widening that the pull request ignores': [
      proposed(
        { base: checking(''), head: checking('          ignore: change/widens Bash\n') },
        { approvers: 'lead', ignore: 'change/widens *' },
      ),
      /ignore: change\/widens Bash/,
      '.github/workflows/check.yml:8',
    ],
  },
  valid: {
    'a check that gets stricter': proposed(
      {
        base: checking(''),
        head: checking('          strict: change\n'),
      },
      { approvers: 'lead' },
    ),
  },
})

const shipped = (files, manifest) => ({
  '.claude-plugin/marketplace.json': {
    name: 'market',
    owner: { name: 'Tests' },
    plugins: [{ name: 'kit', source: './kit' }],
  },
  ...plugin('kit', files, manifest),
})
const SKILL = 'skills/lint/SKILL.md'
const versioned = (version, more = '') => shipped({ [SKILL]: skill('lint') + more }, { version })

describeRule('plugins/version-unchanged', {
  invalid: {
    'a changed skill under the same version': [
      proposed({ base: versioned('1.0.0'), head: versioned('1.0.0', 'More.\n') }),
      /1\.0\.0/,
      'kit/.claude-plugin/plugin.json:3',
    ],
  },
  valid: {
    'a new version': proposed({ base: versioned('1.0.0'), head: versioned('1.0.1', 'More.\n') }),
    'a repository whose releases set it': proposed({
      base: { ...versioned('1.0.0'), 'release-please-config.json': {} },
      head: versioned('1.0.0', 'More.\n'),
    }),
  },
})

const serving = (code) =>
  shipped({
    '.mcp.json': servers({ db: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/db.mjs'] } }),
    'db.mjs': code,
  })
const WORKING = `import ${JSON.stringify(server().args[0])}\n`

describeRule('mcp/shipped-server-broken', {
  invalid: {
    'a syntax error in a server that was up': [
      proposed({ base: serving(WORKING), head: serving(`${WORKING}}`) }),
      /plugin:kit:db/,
      'kit/.mcp.json:3',
    ],
  },
  valid: { 'one that was down before': proposed({ base: serving('}'), head: serving('}}') }) },
})
