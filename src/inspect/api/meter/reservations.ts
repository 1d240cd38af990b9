// Shares the budget among requests. What is spent and what is reserved never add up to more than the limit.

/** An answer is rarely longer, and reserving the 128,000 that the CLI asks for would make agents take turns. */
const PREFERRED_TOKENS = 16_000
/** No request is limited to less, as long as the budget can pay for it. */
const SMALLEST_SHARE_TOKENS = 8000
/** A lost answer keeps its reservation, so a request leaves enough to be sent this many more times. */
const SPARE_ATTEMPTS = 2
/** Kept back for hooks that ask a model: this part of the free money, but at most the price of this many output tokens. */
const LEFT_FOR_GUARDS = { part: 1 / 4, tokens: 12_000 }
/** A guard's answer is short, and each agent may have several guards at work. */
const FOR_ONE_GUARD = { part: 1 / 8, leastTokens: 1000 }

/** A request's worst case, and how far it can be lowered. */
export interface CostBounds {
  /** A guard never waits, since its hook would time out. A subagent waits for `PREFERRED_TOKENS`, and others for `leastTokens`. */
  asker: 'guard' | 'subagent' | 'other'
  inputUsd: number
  tokenUsd: number
  searchUsd: number
  tokens: number
  leastTokens: number
  /** The lowest `max_tokens` that keeps the agent's thinking budget, and so its prompt cache. */
  steadyTokens?: number
  /** It continues an answer that hit a lowered `max_tokens`. */
  isAfterCut?: boolean
  searches: number
}

export interface Reservation {
  tokens: number
  searches: number
  worstUsd: number
  /** It got all that the budget could give one request. */
  hasAllLeft: boolean
}

interface Waiting {
  costBounds: CostBounds
  resolve(reservation: Reservation | undefined): void
}

export function worstCaseUsd(
  costBounds: CostBounds,
  tokens = costBounds.tokens,
  searches = costBounds.searches,
): number {
  return costBounds.inputUsd + tokens * costBounds.tokenUsd + searches * costBounds.searchUsd
}

export function minimumUsd(costBounds: CostBounds): number {
  return costWith(costBounds, 0)
}

/** The worst case with one search at most, and as near to `tokens` as the request's bounds allow. */
function costWith(costBounds: CostBounds, tokens: number): number {
  const allowed = Math.max(costBounds.leastTokens, Math.min(costBounds.tokens, tokens))
  return worstCaseUsd(costBounds, allowed, Math.min(costBounds.searches, 1))
}

export class Reservations {
  private unspentUsd: number
  private readonly expectedAtOnce: () => number
  private readonly open = new Set<Reservation>()
  private readonly queue = new Set<Waiting>()

  /** `expectedAtOnce` lets the first of several agents leave room for those that have not asked yet. */
  constructor(limitUsd: number, expectedAtOnce: () => number) {
    this.unspentUsd = limitUsd
    this.expectedAtOnce = expectedAtOnce
  }

  get freeUsd(): number {
    return [...this.open].reduce((free, { worstUsd }) => free - worstUsd, this.unspentUsd)
  }

  /** The most that this request could reserve now. */
  usableFor({ asker, tokenUsd }: CostBounds): number {
    const freeUsd = Math.max(0, this.freeUsd)
    if (asker === 'guard') return freeUsd
    return freeUsd - Math.min(freeUsd * LEFT_FOR_GUARDS.part, LEFT_FOR_GUARDS.tokens * tokenUsd)
  }

  /** May wait while other requests hold the money. Undefined if it does not fit, or once `aborted` fires. */
  reserve(costBounds: CostBounds, aborted: AbortSignal): Promise<Reservation | undefined> {
    return new Promise((resolve) => {
      if (aborted.aborted) return resolve(undefined)
      if (costBounds.asker === 'guard') {
        const shareUsd = costBounds.inputUsd + this.freeUsd * FOR_ONE_GUARD.part
        return resolve(
          this.grant(costBounds, Math.max(shareUsd, costWith(costBounds, FOR_ONE_GUARD.leastTokens))),
        )
      }
      const waiting = { costBounds, resolve }
      aborted.addEventListener('abort', () => {
        resolve(undefined)
        if (this.queue.delete(waiting)) this.serve()
      })
      this.queue.add(waiting)
      this.serve()
    })
  }

  settle(reservation: Reservation, costUsd: number): void {
    if (!this.open.delete(reservation)) return
    this.unspentUsd -= costUsd
    this.serve()
  }

  /** Subagents are served in the order in which they asked. Other requests may pass them. */
  private serve(): void {
    let isSubagentWaiting = false
    for (const waiting of this.queue) {
      const { costBounds } = waiting
      const isSubagent = costBounds.asker === 'subagent'
      const ceilingUsd = this.ceilingFor(costBounds)
      const preferredUsd = costWith(costBounds, costBounds.isAfterCut ? Infinity : PREFERRED_TOKENS)
      const lacksRoom = ceilingUsd < (isSubagent ? preferredUsd : minimumUsd(costBounds))
      if ((isSubagent && isSubagentWaiting) || (lacksRoom && this.open.size > 0)) {
        isSubagentWaiting ||= isSubagent
        continue
      }
      const sharers = Math.max(this.expectedAtOnce() - this.open.size, this.queue.size)
      this.queue.delete(waiting)
      waiting.resolve(
        this.grant(costBounds, Math.min(ceilingUsd, Math.max(preferredUsd, this.freeUsd / sharers))),
      )
    }
  }

  /** About half of what is free, so that the run can go on if this answer and the next are lost. */
  private ceilingFor(costBounds: CostBounds): number {
    const usableUsd = this.usableFor(costBounds)
    if (costBounds.isAfterCut) return usableUsd
    const spareUsd = this.freeUsd - (1 + SPARE_ATTEMPTS) * costBounds.inputUsd
    const steadyUsd = costWith(costBounds, costBounds.steadyTokens ?? 0)
    const wantedUsd = Math.max(
      costBounds.inputUsd + spareUsd / 2,
      costWith(costBounds, SMALLEST_SHARE_TOKENS),
      // A new thinking budget empties the prompt cache, which is worth a somewhat larger share.
      steadyUsd <= costBounds.inputUsd + spareUsd * (3 / 4) ? steadyUsd : 0,
    )
    return Math.min(usableUsd, wantedUsd)
  }

  private grant(costBounds: CostBounds, wantedUsd: number): Reservation | undefined {
    const usableUsd = this.usableFor(costBounds)
    if (usableUsd < minimumUsd(costBounds)) return undefined
    const hasAllLeft = this.open.size === 0 && wantedUsd >= usableUsd
    const reservation = { ...fit(costBounds, Math.min(wantedUsd, usableUsd)), hasAllLeft }
    this.open.add(reservation)
    return reservation
  }
}

/** Room goes to one search, then to an answer of the preferred length, then to more searches, then to a longer answer. */
function fit(costBounds: CostBounds, roomUsd: number): Omit<Reservation, 'hasAllLeft'> {
  const most = (least: number, wanted: number, spareUsd: number, unitUsd: number): number =>
    // The division may come out just under a whole number, from rounding.
    Math.min(wanted, Math.max(least, unitUsd > 0 ? Math.floor(spareUsd / unitUsd + 1e-9) : wanted))
  const preferredUsd = worstCaseUsd(costBounds, Math.min(costBounds.tokens, PREFERRED_TOKENS), 0)
  const searches = most(1, costBounds.searches, roomUsd - preferredUsd, costBounds.searchUsd)
  const tokens = most(
    costBounds.leastTokens,
    costBounds.tokens,
    roomUsd - worstCaseUsd(costBounds, 0, searches),
    costBounds.tokenUsd,
  )
  return { tokens, searches, worstUsd: worstCaseUsd(costBounds, tokens, searches) }
}
