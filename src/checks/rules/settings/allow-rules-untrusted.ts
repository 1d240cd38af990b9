import { code, count } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const allowRulesUntrusted = defineRule({
  id: 'settings/allow-rules-untrusted',
  level: 'warn',
  doc: 'The CLI ignores the project’s `permissions.allow` in a workspace that was never trusted, as in CI. Its deny rules and hooks apply. Grant what the run needs in the workflow, or set `trust_workspace`.',
  needs: ['prompted', 'untrustedRules'],
  *check({ untrustedRules }) {
    const [first] = untrustedRules
    if (!first) return
    const rules = untrustedRules.slice(0, 5).map(({ rule }) => rule)
    yield {
      subject: 'permissions.allow',
      title: `${count(untrustedRules.length, 'allow rule')} of the project did not apply`,
      cause: 'Claude Code does not trust this workspace',
      fix: `Grant what the run needs: ${code(`--allowedTools "${rules.join(',')}"`)} in \`claude_args\`, or set \`trust_workspace: true\` if you trust the checkout.`,
      at: first.at,
    }
  },
})
