// What the policy file and the ignore file ask of the gate itself.
import type { PolicyEntry, PolicyKey } from '../../checks/facts/policy.js'
import type { Item, Role } from './item.js'

// prettier-ignore
export const POLICY_ROLES: Record<PolicyKey, Role> = {
  must_deny: 'limits', must_allow: 'limits', rehearse_guards: 'limits', required_plugins: 'limits', required_mcp_servers: 'limits',
  required_tools: 'limits', max_context_tokens: 'limits', strict: 'limits',
  trust_workspace: 'grants', allowed_tools: 'grants', optional_mcp_servers: 'grants', warn_only: 'grants', ignore: 'grants',
}

export function policyItems(entries: PolicyEntry[]): Item[] {
  return entries.flatMap(({ key, value, at }): Item[] => {
    const item = { kind: 'policy', role: POLICY_ROLES[key], at } as const
    if (key === 'max_context_tokens') return [{ ...item, name: key, value, rank: Number(value) }]
    return value === 'false' ? [] : [{ ...item, name: `${key}: ${value}` }]
  })
}
