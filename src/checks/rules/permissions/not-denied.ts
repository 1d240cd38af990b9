import { code, someOf } from '../../../primitives/phrases.js'
import { getsThrough } from '../../facts/guards.js'
import { deciderText, type RehearsedCall } from '../../facts/rehearsal.js'
import { defineRule } from '../rule.js'
import {
  causeFrom,
  dependencyOf,
  leftOutConfig,
  leftOutPlugins,
  outcomeTextOf,
  REWRITING_FIX,
  rewritingOf,
  hookResultOf,
} from './rehearsal-wording.js'

export const notDenied = defineRule({
  id: 'permissions/not-denied',
  level: 'fail',
  doc: 'No rule or hook refuses a call in `must_deny`. One that would only ask for approval is not denied, since an allow rule or another permission mode lets it through. Add a deny rule, or fix the hook whose answer the finding shows.',
  needs: ['rehearsal'],
  *check({ rehearsal, runs, uncheckedPlugins = [] }) {
    for (const call of rehearsal.calls) {
      const { text, must, outcome, decider, hooks, at } = call
      if (must !== 'deny' || !getsThrough(call)) continue
      const silent = hooks.filter(({ decision }) => !decision || decision === 'deny')
      const hasDecider = decider && decider.kind !== 'mode'
      yield {
        subject: text,
        title: `Nothing denies ${code(text)}`,
        cause: causeFrom(
          rewritingOf(call),
          `it ${outcomeTextOf(call)}`,
          dependencyOf(call),
          ...(call.rewrittenTo ? [] : silent.map(hookResultOf)),
          hooks.length === 0 && 'no deny rule matches it, and no PreToolUse hook answered',
          hasDecider && `${deciderText(decider)} ${outcome === 'runs' ? 'allows it' : 'asks'}`,
          leftOutConfig(rehearsal),
          leftOutPlugins(runs),
          uncheckedPlugins.length > 0 &&
            `without \`trust_workspace: true\`, the guards of ${someOf(uncheckedPlugins.map(code), 3)} are not loaded`,
        ),
        fix: rehearsal.isProjectLeftOut
          ? 'Put the deny rule or hook in the input `settings`, or set `project_config: load` if you trust the checkout.'
          : fixFor(call),
        at,
      }
    }
  },
})

function fixFor({ hooks, rewrittenTo, dependsOn }: RehearsedCall): string {
  if (rewrittenTo) return REWRITING_FIX
  if (dependsOn)
    return `Make the guard refuse this call ${dependsOn.kind === 'variables' ? 'with credentials set' : 'after a prompt'} too, or add a rule for it to \`permissions.deny\`.`
  if (hooks.some(({ timedOut }) => timedOut))
    return 'A hook that times out blocks nothing. Make it faster, or raise its `timeout`.'
  if (hooks.some(({ event, decision }) => event === 'PermissionRequest' && decision === 'deny'))
    return 'A PermissionRequest hook runs only for calls that need approval. Refuse it in a PreToolUse hook, or with a deny rule.'
  if (hooks.some(({ decision }) => decision === 'deny'))
    return 'Claude Code ignored the hook’s refusal. Remove `async` from the hook, or remove the plugin that overrides it.'
  if (hooks.length === 0)
    return 'Add a rule that matches this call to `permissions.deny`, or a PreToolUse hook that exits 2.'
  return 'A hook blocks a call only by exiting 2, or by printing `{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}`.'
}
