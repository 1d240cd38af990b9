// A session's cost is a running total, which goes on after a resume. So a receipt stands for a range of that total,
// and a replay adds only the part of its range that no other receipt has.
import { groupBy } from '../../primitives/groups.js'
import { rounded } from '../../transcript/stream/usage.js'
import type { Receipt } from './ledger.js'

/** Two readings of one total can differ by this much, from rounding. */
const TOLERANCE_USD = 1e-6

interface Range {
  from: number
  to: number
}

export function withoutRepeatedSpend(receipts: Receipt[]): Receipt[] {
  const bySession = groupBy(receipts, (receipt) => receipt.session?.id ?? receipt)
  return [...bySession.values()].flatMap((ofSession) => {
    // A live step's spend is always new, even on a CLI whose total starts again from 0.
    const counted = ofSession.filter(({ session }) => !session?.isReplay)
    const ranges = counted.map(rangeOf)
    for (const replay of ofSession.filter(({ session }) => session?.isReplay).sort((a, b) => a.at - b.at)) {
      const range = rangeOf(replay)
      const costUsd = sizeOutside(range, ranges)
      const mayHaveMore = replay.isPartial && ranges.every(({ to }) => to <= range.to)
      if (costUsd > TOLERANCE_USD || mayHaveMore || ranges.length === 0) counted.push({ ...replay, costUsd })
      ranges.push(range)
    }
    return counted
  })
}

function rangeOf({ session, costUsd }: Receipt): Range {
  const from = session?.costBeforeUsd ?? 0
  return { from, to: from + costUsd }
}

function sizeOutside({ from, to }: Range, others: Range[]): number {
  let [size, reached] = [0, from]
  for (const other of others.toSorted((a, b) => a.from - b.from)) {
    size += Math.max(0, Math.min(other.from, to) - reached)
    reached = Math.max(reached, other.to)
  }
  return rounded(size + Math.max(0, to - reached))
}
