// What the gate says of the budget and the caps.
import { atLeast, dollars } from '../../../primitives/phrases.js'
import { spendOf } from '../../../transcript/stream/totals.js'
import { hasUnreadStream, type Facts } from '../../facts/facts.js'
import { totalOf } from '../../facts/ledger.js'
import { usedOf } from './wording.js'

export function budgetNote(facts: Facts): { note: string; isSkipped?: true } | undefined {
  const { paidRuns, period, caps = [], policy } = facts
  if (!paidRuns && !period) return undefined
  // In a run, the caps have become the budget.
  const limits = (period ? caps : []).flatMap((cap) =>
    cap.used ? { text: usedOf(cap), isPartial: cap.used.isPartial } : [],
  )
  if (policy.maxCostUsd !== undefined) {
    const { costUsd, isPartial } = period ? totalOf(period) : spendOf(facts.runs)
    const spent = costUsd === undefined ? 'unknown' : atLeast(costUsd, isPartial)
    limits.unshift({
      text: `${spent} of ${dollars(policy.maxCostUsd)}`,
      isPartial: isPartial || hasUnreadStream(facts),
    })
  }
  if (limits.length === 0) return { note: 'no budget set', isSkipped: true }
  const note = limits.map(({ text }) => text).join('; ')
  return limits.some(({ isPartial }) => isPartial)
    ? { note: `${note}; the rest is unknown`, isSkipped: true }
    : { note }
}
