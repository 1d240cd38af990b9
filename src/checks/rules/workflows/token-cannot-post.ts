import { code } from '../../../primitives/phrases.js'
import { deliveryOf, type Delivery } from '../../../project/deliveries.js'
import { mayWrite, tokenOf } from '../../../project/workflows/token.js'
import type { CheckedCall, CheckedStep } from '../../facts/claude-steps.js'
import { defineStepRule } from './step-rule.js'

const INLINE_COMMENT = 'mcp__github_inline_comment__create_inline_comment'

export const tokenCannotPost = defineStepRule({
  id: 'workflows/token-cannot-post',
  level: 'warn',
  doc: 'A step’s prompt asks to post, push or edit something, and the job’s `permissions` do not let its token. GitHub refuses the call, and the step stays green. Without `github_token` the official action acts as the Claude app, and needs only `id-token: write`. A token from a secret, and a job without `permissions`, are not checked.',
  *check(step) {
    const reported = new Set<string>()
    for (const { command, scopes, token } of needsOf(step)) {
      const [subject] = scopes
      if (
        !subject ||
        !step.permissions ||
        reported.has(subject) ||
        scopes.some((scope) => mayWrite(step, scope))
      )
        continue
      reported.add(subject)
      const needed = code(`${subject}: write`)
      yield {
        subject,
        title: `The prompt asks for ${code(command)}, which the job’s token may not do`,
        cause:
          token === 'app'
            ? `without \`github_token\`, the action needs ${needed} to get the Claude app’s token`
            : `\`permissions\` lacks ${needed}`,
        fix: `Add ${needed} to \`permissions\`.`,
        at: step.permissions.at,
      }
    }
  },
})

/** What the job's `permissions` must hold for each delivery that the prompt asks for: `write` on one of `scopes`. */
export function needsOf(step: CheckedStep): { command: string; scopes: string[]; token: string }[] {
  return step.calls.flatMap((call) => {
    const delivery = deliveryIn(call)
    const token = tokenOf(step, call.words[0] ?? '')
    if (!delivery || token === 'other') return []
    return { command: delivery.command, scopes: token === 'app' ? ['id-token'] : delivery.scopes, token }
  })
}

function deliveryIn({ tool, words }: CheckedCall): Delivery | undefined {
  return tool === INLINE_COMMENT ? { command: tool, scopes: ['pull-requests'] } : deliveryOf(words)
}
