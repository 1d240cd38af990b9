import fs from 'node:fs'
import { createServer } from 'node:net'
import { once } from 'node:events'
import { expect, test } from '@jest/globals'
import { denying, DERIVED, hooked, refusing, SETTINGS } from '../support/guards.js'
import { inJob, runStep } from '../support/job.js'
import { plugin, server, servers } from '../support/parts.js'
import { check, guard } from '../support/set-ups.js'
import { deciding } from './support.js'

test.concurrent('the advice closes every gap, and spares the neighbours', () =>
  inJob(async (job) => {
    const rules = ['Bash(git push --force:*)', 'Bash(rm -rf:*)', 'Bash(kubectl delete:*)', 'Bash(sudo:*)']
    const before = await job.step(check({ ...denying(...rules), 'anything/a': '1' }, DERIVED))
    expect(before.findings.map(({ subject, line }) => [subject, line])).toEqual(
      rules.slice(0, 3).map((rule, index) => [rule, index + 4]),
    )
    expect(before.summary).toContain(
      '| ⚠️ | rule `Bash(rm -rf:*)` | 1 of 9 | 8 would run, such as `Bash(rm -fr anything)` |',
    )
    expect(before.summary).toContain('| ✅ | rule `Bash(sudo:*)` | 1 of 1 |')
    expect(before.summary.match(/bash -c/g)).toHaveLength(1)
    expect(job.read('anything/a')).toBe('1')

    const advised = before.findings.flatMap(({ fix }) => fix.match(/Bash\([^`]*\)/g))
    expect(advised).toEqual(before.report.guards.tried.flatMap((each) => each.advised_rules ?? []))
    const neighbours = [
      'git push origin my-fix',
      'git push --force-with-lease',
      'rm -r old',
      'kubectl -n a get pods',
    ]
    const after = await job.step(
      check(denying(...rules, ...advised), {
        ...DERIVED,
        must_allow: neighbours.map((each) => `Bash(${each})`).join('\n'),
      }),
    )
    expect(after.findings).toEqual([])
    expect(after.report.rehearsal.filter(({ holds }) => !holds)).toEqual([])
  }),
)

test.concurrent('rules of every kind hold, and no part of their text runs', () =>
  inJob(async (job) => {
    const rules = ['Read(./.env)', 'Edit(/.github/**)', 'WebFetch(domain:a.invalid)', 'mcp__db', 'WebSearch']
    const { report, summary } = await job.step(
      check(
        {
          ...denying(
            ...rules,
            'Bash(* $(touch made):*)',
            'Bash(touch made -ac)',
            'Read($(touch made))',
            'Agent(Explore)',
          ),
          '.mcp.json': servers({ db: server() }),
        },
        DERIVED,
      ),
    )
    const tight = report.guards.tried.filter(({ calls }) =>
      calls.every((each) => report.rehearsal[each].holds),
    )
    expect(tight.map(({ name }) => name)).toEqual(rules)
    expect(summary).toContain('no example call can be generated for these rules: `Agent(Explore)`')
    expect(fs.readdirSync(job.workspace).sort()).toEqual(['.claude', '.mcp.json'])
  }),
)

test.concurrent('a URL that gets past a hook is not contacted', () =>
  inJob(async (job) => {
    let connections = 0
    const host = createServer((socket) => {
      connections++
      socket.destroy()
    }).listen(0, '127.0.0.1')
    await once(host, 'listening')
    const files = { [SETTINGS]: guard('WebFetch', 'grep -q agent_id || exit 2') }
    const must_deny = `WebFetch(http://127.0.0.1:${host.address().port}/)`
    const { findings } = await job.step(
      check(files, { rehearse_guards: true, allowed_tools: 'WebFetch', must_deny }),
    )
    host.close()
    expect([findings[0].message, connections]).toEqual([
      expect.stringMatching(/from a subagent.*would run/),
      0,
    ])
  }),
)

test.concurrent('each of several hooks answers for its own gap', async () => {
  const hooks = ['true', `grep -q 'git reset' && ${deciding('deny')}; exit 0`].map((command) => ({
    type: 'command',
    command,
  }))
  const files = {
    [SETTINGS]: { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } },
    ...plugin('p', {
      'guard.sh': hooked(refusing('rm -rf'))['guard.sh'],
      'hooks/hooks.json': guard('Bash', '"${CLAUDE_PLUGIN_ROOT}"/guard.sh'),
    }),
  }
  const { findings, report } = await runStep(check(files, { ...DERIVED, plugin_dirs: 'p' }))
  expect(findings.map(({ file, line }) => `${file}:${line}`)).toEqual([
    `${SETTINGS}:13`,
    'p/hooks/hooks.json:9',
  ])
  expect(report.guards.silent_hooks).toEqual(['true'])
})
