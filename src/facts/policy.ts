import type { OutputSchema, Schema } from '../schema/schema.js'

/** What the user asked the rules to hold. */
export interface Policy {
  requiredPlugins: string[]
  requiredServers: string[]
  requiredTools: string[]
  optionalServers: string[]
  maxCostUsd?: number
  maxRetries?: number
  maxContextTokens?: number
  timeoutMinutes: number
  outputSchema?: OutputSchema
  passSchema?: Schema
}
