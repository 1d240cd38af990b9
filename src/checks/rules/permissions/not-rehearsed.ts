import type { Finding } from '../../../primitives/finding.js'
import { code, count, grouped, someOf } from '../../../primitives/phrases.js'
import { MOST_DERIVED_CALLS } from '../../facts/guards.js'
import type { Obstacle } from '../../facts/rehearsal.js'
import { defineRule } from '../rule.js'
import { causeFrom } from './rehearsal-wording.js'

const STOPPER = 'what keeps a rehearsed call from running'

export const notRehearsed = defineRule({
  id: 'permissions/not-rehearsed',
  level: 'fail',
  doc: 'Calls in `must_deny` or `must_allow` were not put to the CLI. Nothing is rehearsed until a harmless call has shown that calls are kept from running. That needs a Claude Code that calls hooks, which `--bare` turns off. The rule only warns of calls that `rehearse_guards` made up, and of those past its limit.',
  needs: ['rehearsal'],
  explainedBy: ['completion/deadline', 'completion/cancelled'],
  *check({ rehearsal: { calls, obstacle }, guards }) {
    const listed = calls.filter(({ outcome }) => outcome === 'not-rehearsed').length
    const left = listed + (guards?.unrehearsedCalls ?? 0)
    if (obstacle && left > 0) {
      const level = listed > 0 ? 'fail' : 'warn'
      yield { title: `${count(left, 'call')} could not be rehearsed`, ...explain(obstacle), level }
    }
    if (guards && guards.overLimit.length > 0) {
      yield {
        subject: 'rehearse_guards',
        title: `The spellings of ${count(guards.overLimit.length, 'rule or line', 'rules or lines')} were left out`,
        cause: `a step makes up at most ${grouped(MOST_DERIVED_CALLS)} calls, which did not reach ${someOf(guards.overLimit.map(code), 3)}`,
        fix: 'Remove rules that a wider one covers, or list the calls that matter most in `must_deny`.',
        level: 'warn',
      }
    }
  },
})

function explain({ kind, detail }: Obstacle): Pick<Finding, 'cause' | 'fix'> {
  const named = code(detail ?? '')
  switch (kind) {
    case 'hooks-off':
      return {
        cause: `${named} turns off hooks, and with them ${STOPPER}`,
        fix: `Remove ${named}, or rehearse in a step without it.`,
      }
    case 'lock-not-loaded':
      return {
        cause: `Claude Code ${detail ?? 'of this version'} cannot keep a plugin's hook module from overruling ${STOPPER}`,
        fix: 'Use the default `claude_version`.',
      }
    case 'lock-unproved':
      return {
        cause: causeFrom(
          'a harmless call to `StructuredOutput` did not show that a rehearsed call is kept from running',
          detail,
        ),
        fix: 'Use the default `claude_version`, and look for a variable that turns off hooks, or a rule or plugin that intercepts every tool.',
      }
    case 'lock-lost':
      return {
        cause: `${STOPPER} did not report on ${named}, so the rehearsal stopped there`,
        fix: 'Look for a plugin that intercepts that tool, and use the default `claude_version`.',
      }
    case 'other-endpoint':
      return {
        cause: 'settings that cannot be overruled set `ANTHROPIC_BASE_URL`, so a real model would be asked',
        fix: 'Fix any error in `settings`, or rehearse on a machine whose managed settings name no endpoint.',
      }
    case 'ended':
      return {
        cause: causeFrom("the rehearsal's Claude Code stopped taking calls", detail),
        fix: 'Look for a hook, plugin or flag that ends a session early, and use the default `claude_version`.',
      }
    case 'halted':
      return {
        cause: 'the step timed out or was cancelled first',
        fix: 'Look for a hook that hangs, or raise `timeout_minutes`.',
      }
  }
}
