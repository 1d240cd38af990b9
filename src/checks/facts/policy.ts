import type { Place } from '../../primitives/finding.js'
import type { RequiredCall } from '../../transcript/stream/calls.js'
import type { OutputSchema, Schema } from '../schema/schema.js'
import type { Cap } from './ledger.js'

/** What the user asked the rules to hold. */
export interface Policy {
  requiredPlugins: string[]
  requiredServers: string[]
  requiredTools: string[]
  requiredCalls: RequiredCall[]
  optionalServers: string[]
  readonly maxCostUsd?: number
  /** Set when `maxCostUsd` is what this cap had left. */
  readonly loweredBy?: Cap
  maxRetries?: number
  maxContextTokens?: number
  timeoutMinutes: number
  outputSchema?: OutputSchema
  passSchema?: Schema
}

/** One value, or one item of a list, that the policy file or the ignore file holds. */
export interface PolicyEntry {
  /** The input that it stands for. Every line of the ignore file is an `ignore`. */
  key: PolicyKey
  /** In one spelling, so that two entries that mean the same are equal. */
  value: string
  at: Place
}

// prettier-ignore
export const POLICY_KEYS = [
  'must_deny', 'must_allow', 'rehearse_guards', 'trust_workspace', 'allowed_tools', 'required_plugins',
  'required_mcp_servers', 'required_tools', 'optional_mcp_servers', 'max_context_tokens', 'strict', 'warn_only', 'ignore',
] as const

export type PolicyKey = (typeof POLICY_KEYS)[number]
