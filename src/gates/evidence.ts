import type { Problem } from '../base/problem.js'
import type { OutputSchema, Schema } from '../schema/schema.js'
import type { Run } from '../stream/run.js'
import type { LoadFacts } from './load-facts.js'

/** What the user asked the gates to hold. */
export interface Policy {
  mode: 'run' | 'check' | 'replay'
  requiredPlugins: string[]
  requiredServers: string[]
  requiredTools: string[]
  optionalServers: string[]
  maxCostUsd?: number
  maxRetries?: number
  timeoutMinutes: number
  outputSchema?: OutputSchema
  passSchema?: Schema
  warnOnly: string[]
  strict: string[]
}

/** Everything that a verdict rests on. */
export interface Evidence {
  policy: Policy
  /** What kept the step from starting, or a stream from being read. */
  problems: Problem[]
  /** One for a live step; one for each session of each stream in a replay. */
  runs: Run[]
  load?: LoadFacts
  /** What to check when the API rejects the credentials. */
  credentialsOrigin?: string
}
