import type { Usage } from '../../transcript/stream/event.js'

/** Why the meter passes no further request on. */
export type MeterStop = { model: string } & (
  | {
      kind: 'exhausted'
      leftUsd: number
      /** The worst case of the shortest answer that is worth asking for, and of the one that was asked for. */
      leastUsd: number
      askedUsd: number
      purpose: 'answer' | 'search' | 'guard'
      /** A field of the request for which the whole context window had to be reserved. */
      unknownField?: string
      /** Why the input was bounded by its size, which is looser than the API's count. */
      whyUncounted?: string
    }
  | { kind: 'cut'; askedUsd: number; askedTokens: number; grantedTokens: number }
  /** Without a `failure`, the CLI answered and does not know the model. */
  | { kind: 'unpriced'; failure?: string }
  | { kind: 'unbounded'; feature: string }
)

/** What the hard budget's meter saw. */
export interface MeterFacts {
  limitUsd: number
  usage: Usage
  /** Answers that may have been billed and never said their cost. `usage` has the estimate, and the budget holds the worst case. */
  lost: { count: number; estimatedUsd: number; heldUsd: number }
  /** The models of answers that reached a limit which the meter had lowered, while money was left. */
  shortened: string[]
  /** As `POST /v1/messages/batches`. */
  refusedRoutes: string[]
  /** The settings name this advisor, which was turned off. */
  advisorModel?: string
  stop?: MeterStop
}
