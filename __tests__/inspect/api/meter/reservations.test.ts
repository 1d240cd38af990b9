import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { minimumUsd, Reservations, worstCaseUsd } from '../../../../src/inspect/api/meter/reservations.js'

const DUST = 1e-9
const TURN = {
  asker: 'subagent',
  inputUsd: 0.06,
  tokenUsd: 20e-6,
  searchUsd: 1,
  tokens: 128_000,
  leastTokens: 256,
  searches: 0,
}
const never = () => new AbortController().signal

async function grantedAtOnce(limitUsd, agents) {
  const reservations = new Reservations(limitUsd, () => agents)
  const granted: number[] = []
  for (let agent = 0; agent < agents; agent++)
    void reservations.reserve(TURN, never()).then((each) => granted.push(each!.tokens))
  await tick()
  return granted
}

test('a lone request gets all that it asks for, or about half of what is left', async () => {
  expect([await grantedAtOnce(6, 1), await grantedAtOnce(2, 1)]).toEqual([[128_000], [45_500]])
})

test('agents share the budget and run side by side', async () => {
  expect(await grantedAtOnce(4, 4)).toEqual([47_000, 47_000, 45_500, 21_250])
})

test('an agent waits rather than take less than an answer of the preferred length', async () => {
  expect(await grantedAtOnce(2, 8)).toEqual([16_000, 16_000, 16_000, 16_000])
})

const between = (min, max) => fc.double({ min, max, noNaN: true })
const costBounds = fc.record({
  asker: fc.constantFrom('guard', 'subagent', 'other'),
  isAfterCut: fc.boolean(),
  steadyTokens: fc.constantFrom(undefined, 16_000),
  inputUsd: between(0.001, 0.5),
  tokenUsd: fc.constantFrom(0.5e-6, 10e-6, 22e-6, 150e-6),
  searchUsd: between(0.1, 5),
  tokens: fc.constantFrom(1280, 8000, 32_000, 128_000),
  leastTokens: fc.constantFrom(256, 1280),
  searches: fc.constantFrom(0, 0, 0, 1, 8),
})
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('ask'), costBounds }) },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constantFrom('answer', 'fail', 'break', 'withdraw'),
      pick: fc.nat(),
      part: between(0, 1),
    }),
  },
)

test('however requests, failures and cuts interleave, the bill stays within the limit and nobody waits for ever', () =>
  fc.assert(
    fc.asyncProperty(
      between(0.01, 20),
      fc.nat(8),
      fc.array(step, { maxLength: 60, size: 'max' }),
      async (limitUsd, agents, steps) => {
        const reservations = new Reservations(limitUsd, () => agents)
        const waiting = new Set<AbortController>()
        const askers = new Map()
        const open = []
        let billedUsd = 0

        const ask = async (asked) => {
          const asker = new AbortController()
          askers.set(asker, asked.asker)
          waiting.add(asker)
          const reservation = await reservations.reserve(asked, asker.signal)
          waiting.delete(asker)
          outcomes.push({ asked, reservation, wasWithdrawn: asker.signal.aborted })
        }
        const outcomes = []
        const end = ({ kind, pick, part }) => {
          if (kind === 'withdraw') return [...waiting][pick % waiting.size]?.abort()
          const [ended] = open.splice(pick % open.length, 1)
          if (!ended) return
          const { tokens, searches } = ended.reservation
          const costUsd = worstCaseUsd(ended.asked, tokens, searches) * ({ answer: part, fail: 0 }[kind] ?? 1)
          billedUsd += costUsd
          reservations.settle(ended.reservation, costUsd)
        }
        const review = async () => {
          await tick()
          for (const { asked, reservation, wasWithdrawn } of outcomes.splice(0)) {
            // Only what cannot fit even alone, beside what is left for guards, is refused.
            if (!reservation && !wasWithdrawn && asked.asker !== 'guard')
              expect(minimumUsd(asked)).toBeGreaterThan((limitUsd - billedUsd) * 0.75 - DUST)
            if (!reservation) continue
            open.push({ asked, reservation })
            expect(reservation.tokens).toBeGreaterThanOrEqual(asked.leastTokens)
            expect(reservation.tokens).toBeLessThanOrEqual(asked.tokens)
            expect(reservation.searches).toBeLessThanOrEqual(asked.searches)
          }
          const atRiskUsd = open.reduce(
            (sum, { asked, reservation }) =>
              sum + worstCaseUsd(asked, reservation.tokens, reservation.searches),
            0,
          )
          expect(billedUsd + atRiskUsd).toBeLessThanOrEqual(limitUsd + DUST)
          expect([...waiting].map((each) => askers.get(each))).not.toContain('guard')
          expect(waiting.size === 0 || open.length > 0).toBe(true)
        }

        for (const each of steps) {
          if (each.kind === 'ask') void ask(each.costBounds)
          else end(each)
          await review()
        }
        while (open.length > 0) {
          end({ kind: 'break', pick: 0, part: 1 })
          await review()
        }
        expect(reservations.freeUsd).toBeCloseTo(limitUsd - billedUsd, 9)
      },
    ),
    { seed: 17, numRuns: 300 },
  ))
