// Who may ask for how much. What is spent and what is reserved never add up to more than the limit.

/** An answer is rarely longer, and reserving the 128,000 that the CLI asks for would make agents take turns. */
const AMPLE_TOKENS = 32_000

/** A request's worst case, and how far it can be lowered. */
export interface Claim {
  inputUsd: number
  tokenUsd: number
  searchUsd: number
  tokens: number
  leastTokens: number
  searches: number
}

export interface Reservation {
  tokens: number
  searches: number
  worstUsd: number
  /** It got all that the budget had left. */
  hasAllLeft: boolean
}

interface Waiting {
  claim: Claim
  resolve(reservation: Reservation | undefined): void
}

export function worstOf(claim: Claim, tokens = claim.tokens, searches = claim.searches): number {
  return claim.inputUsd + tokens * claim.tokenUsd + searches * claim.searchUsd
}

export function leastOf(claim: Claim): number {
  return worstOf(claim, claim.leastTokens, Math.min(claim.searches, 1))
}

export class Reservations {
  private unspentUsd: number
  private readonly expectedAtOnce: () => number
  private readonly open = new Set<Reservation>()
  private readonly queue = new Set<Waiting>()
  private ampleTokens = AMPLE_TOKENS

  /** `expectedAtOnce` lets the first of several agents leave room for those that have not asked yet. */
  constructor(limitUsd: number, expectedAtOnce: () => number) {
    this.unspentUsd = limitUsd
    this.expectedAtOnce = expectedAtOnce
  }

  get freeUsd(): number {
    return [...this.open].reduce((free, { worstUsd }) => free - worstUsd, this.unspentUsd)
  }

  /** Waits while other requests hold the money. Undefined if it will never fit, or once `withdrawn` fires. */
  reserve(claim: Claim, withdrawn: AbortSignal): Promise<Reservation | undefined> {
    return new Promise((resolve) => {
      if (withdrawn.aborted) return resolve(undefined)
      const waiting = { claim, resolve }
      withdrawn.addEventListener('abort', () => {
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

  /** For a run whose answers have proved long: a request now waits rather than accept a share. */
  stopSharing(): void {
    this.ampleTokens = Infinity
  }

  private serve(): void {
    for (const waiting of this.queue) {
      const { claim } = waiting
      const { freeUsd, open } = this
      const ampleTokens = Math.max(claim.leastTokens, Math.min(claim.tokens, this.ampleTokens))
      const ampleUsd = worstOf(claim, ampleTokens)
      if (freeUsd < ampleUsd && open.size > 0) return

      const sharers = Math.max(this.expectedAtOnce() - open.size, this.queue.size, open.size > 0 ? 2 : 1)
      const roomUsd = Math.min(freeUsd, Math.max(ampleUsd, freeUsd / sharers))
      const reservation =
        freeUsd < leastOf(claim)
          ? undefined
          : { ...fit(claim, ampleTokens, roomUsd), hasAllLeft: open.size === 0 && roomUsd === freeUsd }
      if (reservation) open.add(reservation)
      this.queue.delete(waiting)
      waiting.resolve(reservation)
    }
  }
}

/** Room goes to one search, then to an ample answer, then to more searches, then to a longer answer. */
function fit(claim: Claim, ampleTokens: number, roomUsd: number): Omit<Reservation, 'hasAllLeft'> {
  const most = (least: number, wanted: number, spareUsd: number, unitUsd: number): number =>
    // The division may fall a hair short of a whole number.
    Math.min(wanted, Math.max(least, unitUsd > 0 ? Math.floor(spareUsd / unitUsd + 1e-9) : wanted))
  const searches = most(1, claim.searches, roomUsd - worstOf(claim, ampleTokens, 0), claim.searchUsd)
  const tokens = most(claim.leastTokens, claim.tokens, roomUsd - worstOf(claim, 0, searches), claim.tokenUsd)
  return { tokens, searches, worstUsd: worstOf(claim, tokens, searches) }
}
