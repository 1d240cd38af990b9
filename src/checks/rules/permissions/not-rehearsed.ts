import type { Finding } from '../../../primitives/finding.js'
import { code, count, grouped, someOf } from '../../../primitives/phrases.js'
import { MOST_DERIVED_CALLS } from '../../facts/guards.js'
import type { Obstacle } from '../../facts/rehearsal.js'
import { defineRule } from '../rule.js'
import { causeFrom } from './rehearsal-wording.js'

const LOCK = 'the safeguard that keeps rehearsed calls from running'

export const notRehearsed = defineRule({
  id: 'permissions/not-rehearsed',
  level: 'fail',
  doc: 'Calls in `must_deny` or `must_allow` were not tested. A rehearsal starts only after a harmless test call has shown that no call can really run. That needs hooks, which `--bare` turns off. For calls that `rehearse_guards` generated, and those past its limit, this is only a warning.',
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
        title: `\`rehearse_guards\` skipped ${count(guards.overLimit.length, 'deny rule or `must_deny` line', 'deny rules or `must_deny` lines')}`,
        cause: `a step generates at most ${grouped(MOST_DERIVED_CALLS)} calls, and had none left for ${someOf(guards.overLimit.map(code), 3)}`,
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
        cause: `${named} turns off hooks, and with them ${LOCK}`,
        fix: `Remove ${named}, or rehearse in a step without it.`,
      }
    case 'lock-not-loaded':
      return {
        cause: `Claude Code ${detail ?? 'of this version'} cannot keep a plugin's hook module from overriding ${LOCK}`,
        fix: 'Use the default `claude_version`.',
      }
    case 'lock-unproved':
      return {
        cause: causeFrom(
          `${LOCK} could not be verified with a harmless call to \`StructuredOutput\``,
          detail,
        ),
        fix: 'Use the default `claude_version`, and look for a variable that turns off hooks, or a rule or plugin that intercepts every tool.',
      }
    case 'lock-lost':
      return {
        cause: `${LOCK} did not confirm that it stopped ${named}, so the rehearsal stopped there`,
        fix: 'Look for a plugin that intercepts that tool, and use the default `claude_version`.',
      }
    case 'other-endpoint':
      return {
        cause:
          '`ANTHROPIC_BASE_URL` is set in settings that the rehearsal cannot override, so it would call a real model',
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
