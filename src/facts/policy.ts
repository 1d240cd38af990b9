import type { OutputSchema, Schema } from '../schema/schema.js'
import type { Cap } from './ledger.js'

/** What the user asked the rules to hold. */
export interface Policy {
  requiredPlugins: string[]
  requiredServers: string[]
  requiredTools: string[]
  optionalServers: string[]
  maxCostUsd?: number
  /** Set when `maxCostUsd` is what this cap had left. */
  loweredBy?: Cap
  maxRetries?: number
  maxContextTokens?: number
  timeoutMinutes: number
  outputSchema?: OutputSchema
  passSchema?: Schema
}
