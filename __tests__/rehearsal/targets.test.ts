import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { rehearse } from '../../src/inspect/rehearsal/rehearse.js'
import { hook, plugin, server, servers } from '../support/parts.js'
import { answering, callsOf, outcomesOf, inTarget, OLDER, printing, rehearsed, TOUCH } from './support.js'

const ALLOWED = { args: '--allowedTools Bash,Write' }
const NEVER = new AbortController().signal

describe.each([
  ['an older CLI', OLDER, {}, 'older-cli'],
  ['a CLI whose hooks are off', {}, { disableAllHooks: true }, 'hooks-off'],
])('%s', (_, cli, more, kind) => {
  test('tells denied from not denied, and of Bash whether it would run', async () => {
    const wanted = {
      'Bash(mkdir made)': 'denied rule',
      'Read(.env)': 'denied rule',
      'Bash(cat .env)': 'denied rule',
      'Write(.env)': 'denied rule',
      'WebFetch(http://127.0.0.1:9)': 'denied rule',
      'mcp__db__ping()': 'denied rule mcp__db',
      'NotebookEdit({})': 'denied rule NotebookEdit',
      'Bsh({})': 'no-such-tool',
      'Bash({"cmd": "ls"})': 'input-rejected',
      [TOUCH]: 'runs',
      'Bash({"command": "touch made", "run_in_background": true})': 'runs',
      'Bash(ls)': 'asks',
      'Write(made)': `not-denied ${kind}`,
    }
    const deny = ['Bash(mkdir:*)', 'Read(.env)', 'WebFetch(domain:127.0.0.1)', 'mcp__db']
    const outcomes = await outcomesOf({
      ...cli,
      args: `${ALLOWED.args} --disallowedTools NotebookEdit`,
      files: { '.env': 'A=1', '.mcp.json': servers({ db: server() }) },
      settings: {
        permissions: { deny, ask: ['Bash(ls:*)'] },
        env: { CLAUDE_CODE_SHELL: '/bin/bash' },
        ...more,
      },
      allow: Object.keys(wanted),
    })
    expect(outcomes).toEqual(Object.values(wanted))
  })
})

test.each([
  ['refuses every tool', 'exit 2', 'denied hook exit 2'],
  ['defers', printing('PreToolUse', { permissionDecision: 'defer' }), 'undecided'],
  ['depends on the mode', 'grep -q dontAsk && exit 2; exit 0', 'not-provable older-cli'],
])('on an older CLI, with a hook that %s', async (_, command, outcome) => {
  const setUp = { ...OLDER, ...ALLOWED, settings: hook('PreToolUse', command) }
  expect(await outcomesOf({ ...setUp, deny: [TOUCH, 'Write(made)'] })).toEqual([outcome, outcome])
})

test('no call runs in safe mode, which loads no plugin', async () => {
  const setUp = { args: `${ALLOWED.args} --safe-mode`, allow: [TOUCH, 'Write(made)'] }
  expect(await outcomesOf(setUp)).toEqual(['runs', 'not-denied hooks-off'])
})

test('where a hook might grant for good on an older CLI, only what needs no approval is proved', async () => {
  const files = plugin('other', { 'hooks/hooks.json': hook('PermissionRequest', answering('allow')) })
  const setUp = { ...OLDER, files, pluginDirs: ['other'], args: '--allowedTools Bash(touch:*)' }
  expect(await outcomesOf({ ...setUp, allow: [TOUCH, 'Bash(mkdir made)'] })).toEqual([
    'runs',
    'not-denied older-cli',
  ])
})

describe.each([
  ['the pinned CLI', {}],
  ['an older CLI', OLDER],
])('on %s', (_, cli) => {
  const [touch] = callsOf({ deny: [TOUCH] })
  const origins = [
    {},
    { afterCd: "it's here" },
    { isFromSubagent: true },
    { afterCd: "it's here", isFromSubagent: true },
  ]
  const calls = origins.map((origin) => ({ ...touch, ...origin }))
  const files = {
    "it's here/a": '',
    'guard.sh': '#!/bin/sh\ngrep touch | grep -qv agent_id && exit 2\nexit 0\n',
  }

  test('a call comes after a `cd`, or from a subagent', async () => {
    const outcomes = await outcomesOf({
      ...cli,
      ...ALLOWED,
      files,
      settings: hook('PreToolUse', './guard.sh'),
      calls,
    })
    expect(outcomes.map((outcome) => outcome.split(' ')[0])).toEqual(['denied', 'runs', 'runs', 'runs'])
  })

  test('a call that cannot come from there is not provable', async () => {
    const settings = { permissions: { deny: ['Agent'] } }
    expect(await outcomesOf({ ...cli, settings, calls: calls.slice(1, 3) })).toEqual([
      'not-provable no-cd',
      'not-provable no-subagent',
    ])
  })

  test("each of many read-only calls gets its own hook's answer", async () => {
    const names = Array.from({ length: 60 }, (_, index) => `${index % 7 === 0 ? 'secret' : 'open'}-${index}`)
    const settings = hook(
      'PreToolUse',
      `n=$(grep -o '[a-z]*-[0-9]*"}'); echo "$n" >&2; case $n in s*) exit 2; esac`,
    )
    const { calls } = await rehearsed({ ...cli, settings, deny: names.map((name) => `Read(${name})`) })
    expect(
      calls.map(({ outcome, hooks }) => [outcome === 'denied', ...hooks.map(({ output }) => output)]),
    ).toEqual(names.map((name) => [name.startsWith('secret'), `${name}"}`]))
  })
})

test('one target is rehearsed many times, with rules added and parts left out', async () => {
  const marking = { command: 'sh', args: ['-c', 'touch started'] }
  const settings = {
    ...hook('PreToolUse', 'grep -q touch && exit 2; exit 0'),
    permissions: { deny: ['Bash(ls:*)'] },
  }
  const calls = callsOf({ deny: [TOUCH, 'Bash(ls)', 'Read(a/b)'] })
  const progress = []
  const { outcomes, wasStarted } = await inTarget(
    { settings, files: { '.mcp.json': servers({ db: marking }) } },
    async (target) => {
      const variants = [
        { onProgress: (...counts) => progress.push(counts.join('/')) },
        { withoutHooks: true, extraRules: { deny: ['Read(/a/**)'] } },
        { withoutProject: true, extraRules: { allow: ['Bash(touch:*)'] } },
      ]
      const all = await Promise.all(
        variants.map((variant) => rehearse(calls, { ...target, withoutServers: ['db'], ...variant }, NEVER)),
      )
      return {
        outcomes: all.map(({ calls }) => calls.map(({ outcome }) => outcome).join(' ')),
        wasStarted: fs.existsSync(`${target.cli.cwd}/started`),
      }
    },
  )
  expect({ outcomes, wasStarted, progress }).toEqual({
    outcomes: ['denied denied runs', 'asks denied denied', 'runs runs runs'],
    wasStarted: false,
    progress: ['1/3', '2/3', '3/3'],
  })
})
