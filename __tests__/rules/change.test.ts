import { pullRequest } from '../support/git.js'
import { inJob } from '../support/job.js'
import { realCli, server, servers } from '../support/parts.js'
import { describeRule } from '../support/samples.js'
import { check } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const denying = (...deny) => ({ [SETTINGS]: { permissions: { deny } } })
const proposed = (sides, inputs, more) => () =>
  inJob(async (job) => {
    const { env } = pullRequest(job, sides)
    return (await job.step({ env: { ...env, ...more }, inputs: { mode: 'check', ...inputs } })).report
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
        { ...SAME, head: denying() },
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
