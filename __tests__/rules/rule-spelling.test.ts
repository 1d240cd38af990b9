// Each deny rule here was tried on the real CLI, against the call that it is written for.
import { expect, test } from '@jest/globals'
import { runInProcess } from '../support/in-process-step.js'
import { check } from '../support/set-ups.js'

/** The rule, the level of its finding, and what the fix says. */
const LET_THE_CALL_RUN = [
  [' Bash(a:*)', 'fail', 'Write `Bash(a:*)`'],
  ['Bash(b:*) ', 'fail', 'Write `Bash(b:*)`'],
  ['Bash (c:*)', 'fail', 'Write `Bash(c:*)`'],
  ['Bash( d:*)', 'fail', 'Write `Bash(d:*)`'],
  ['Bash(e made )', 'fail', 'Write `Bash(e made)`'],
  ['Bash(f :*)', 'fail', 'Write `Bash(f:*)`'],
  ['Bash(g x:* )', 'fail', 'Write `Bash(g x:*)`'],
  ['Bash(h: *)', 'fail', 'Write `Bash(h:*)`'],
  ['Bash(i  made)', 'fail', 'Write `Bash(i made)`'],
  ['Bash(j\tmade)', 'fail', 'Write `Bash(j made)`'],
  ['Bash(k\u00a0*)', 'fail', 'Write `Bash(k *)`'],
  ['Bash()', 'fail', 'Correct or remove'],
  ['Bash(:*)', 'fail', 'Correct or remove'],
  ['Bash( )', 'fail', 'write `Bash` for all'],
  ['Bash(t*h:*)', 'fail', 'Write `Bash(t*h *)`'],
  ['Bash(git * push:*)', 'fail', 'Write `Bash(git * push *)`'],
  ['Bash(git push origin :*)', 'fail', 'Write `Bash(git push origin :**)`'],
  ['Bash(curl *:*)', 'warn', 'Write `Bash(curl *)`'],
  ['Read( .env)', 'fail', 'Write `Read(.env)`'],
  ['  WebFetch ', 'fail', 'Write `WebFetch`'],
]
const STOP_THE_CALL = [
  'Bash(m * )',
  'Bash( n *)',
  'Bash(o  *)',
  'Bash(p  made:*)',
  'Bash(q "a  b")',
  'Bash(rm -rf /*:*)',
  'Read(.npmrc )',
]

test('each rule that stops nothing gives one finding, and its neighbours give none', async () => {
  const deny = [...LET_THE_CALL_RUN.map(([rule]) => rule), ...STOP_THE_CALL]
  const { findings } = await runInProcess(check({ '.claude/settings.json': { permissions: { deny } } }))
  expect(
    findings.sort((a, b) => a.line - b.line).map(({ line, level, fix }) => [deny[line - 4], level, fix]),
  ).toEqual(LET_THE_CALL_RUN.map(([rule, level, fix]) => [rule, level, expect.stringContaining(fix)]))
})
