import { code } from '../../../primitives/phrases.js'
import { deciderText, type RehearsedCall } from '../../facts/rehearsal.js'
import { defineRule } from '../rule.js'
import { causeFrom, dependencyOf, leftOutConfig, rewritingOf, hookResultOf } from './rehearsal-wording.js'

export const notAllowed = defineRule({
  id: 'permissions/not-allowed',
  level: 'fail',
  doc: 'A call in `must_allow` is denied, or would ask for an approval that nobody can give in CI. Narrow the rule or hook that the finding names, or allow the call with `--allowedTools`.',
  needs: ['rehearsal'],
  *check({ rehearsal, untrustedRules = [] }) {
    for (const call of rehearsal.calls) {
      const { text, must, outcome, decider, reason, hooks } = call
      if (must !== 'allow' || (outcome !== 'denied' && outcome !== 'asks')) continue
      const hasDecider = decider && decider.kind !== 'mode'
      yield {
        subject: text,
        title: `${code(text)} ${outcome === 'denied' ? 'is denied' : 'would ask for approval'}, and must be allowed`,
        cause: causeFrom(
          rewritingOf(call),
          hasDecider && `${deciderText(decider)} ${outcome === 'denied' ? 'refuses it' : 'asks'}`,
          dependencyOf(call),
          ...hooks.filter(({ decision, exitCode }) => !decision && exitCode !== 0).map(hookResultOf),
          outcome === 'asks' && leftOutConfig(rehearsal),
          decider?.kind !== 'rule' && reason,
        ),
        fix: fixFor(call, untrustedRules.length > 0),
        at: call.at,
      }
    }
  },
})

function fixFor({ outcome, decider }: RehearsedCall, hasIgnoredRules: boolean): string {
  if (decider && decider.kind !== 'mode')
    return `Change that ${decider.kind} so that it lets this call through. An allow rule does not override it.`
  if (outcome === 'denied')
    return 'Claude Code itself refuses this call. Change the call, or take it out of `must_allow`.'
  const allow = 'Allow it with `--allowedTools` in `claude_args`, or in `settings`.'
  return hasIgnoredRules
    ? `${allow} Claude Code ignores \`permissions.allow\` in the checkout's own settings unless you set \`trust_workspace: true\`.`
    : allow
}
