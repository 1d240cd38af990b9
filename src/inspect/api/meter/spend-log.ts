import type { MeterFacts } from '../../../checks/facts/meter.js'
import { addModels, costOf, rounded } from '../../../transcript/stream/usage.js'
import type { AnswerReader } from './answer.js'
import { asksForHourLongCache, type MessagesRequest } from './request.js'
import { worstCaseUsd, type CostBounds, type Reservation, type Reservations } from './reservations.js'
import { billedParts, priceOf, promptTokensOf, type ApiUsage, type Tariff } from './tariff.js'

/** Models write somewhat more slowly, so the estimate for a lost answer errs on the high side. */
const TOKENS_A_SECOND = 100

/** A request that holds a reservation. */
export interface Admitted {
  request: MessagesRequest
  /** Tells the main agent, each subagent and each nested session apart. */
  agent: string
  costBounds: CostBounds
  reservation: Reservation
  /** Absent if the input was bounded by its size. */
  countedTokens?: number
  /** What the input probably costs, which is less than its worst case where it was not counted. */
  likelyInputUsd: number
  /** The API may answer at the standard speed whatever was asked for. */
  tariffs: { asked: Tariff; standard: Tariff }
}

export function wasCut({ costBounds, reservation }: Admitted, answer: AnswerReader): boolean {
  return answer.hasHitTokenLimit && reservation.tokens < costBounds.tokens
}

/** Turns the end of a request into facts, and frees its reservation. */
export class SpendLog {
  private readonly facts: MeterFacts
  private readonly reservations: Reservations
  private readonly onChange: () => void

  constructor(facts: MeterFacts, reservations: Reservations, onChange: () => void) {
    this.facts = facts
    this.reservations = reservations
    this.onChange = onChange
  }

  addAnswer(admitted: Admitted, answer: AnswerReader): void {
    const { request, costBounds, reservation } = admitted
    const { model } = request
    const isCut = wasCut(admitted, answer)
    // An input that was bounded by its size reserved far too much, which leaves money to continue once.
    const mayContinue = !admitted.countedTokens && !costBounds.isAfterCut
    if (isCut && reservation.hasAllLeft && !mayContinue) {
      const tokens = { askedTokens: costBounds.tokens, grantedTokens: reservation.tokens }
      this.facts.stop ??= { kind: 'cut', model, askedUsd: worstCaseUsd(costBounds), ...tokens }
    } else if (isCut || (answer.hasHitSearchLimit && reservation.searches < costBounds.searches)) {
      this.facts.shortened.push(model)
    }
    const costUsd = answer.isFreeRefusal ? 0 : billFor(admitted, answer.usage)
    this.add(admitted, answer.usage, costUsd, costUsd)
  }

  /**
   * For an answer that broke off or did not say what it cost. The budget goes on holding the worst case of what is
   * unknown, since a gateway may have let the model finish. The step's cost gets an estimate.
   */
  addLost(admitted: Admitted, answer: AnswerReader | undefined, openMs: number): void {
    const { costBounds, reservation } = admitted
    const usage = answer?.usage ?? {}
    // Each search adds input after the first figures.
    const seenInputUsd =
      promptTokensOf(usage) > 0 && costBounds.searches === 0
        ? billFor(admitted, { ...usage, output_tokens: 0 })
        : undefined
    const knownTokens = answer?.finalOutputTokens
    const likelyTokens =
      knownTokens ?? Math.min(reservation.tokens, Math.ceil(openMs / 1000) * TOKENS_A_SECOND)
    const costUsd = (seenInputUsd ?? admitted.likelyInputUsd) + likelyTokens * costBounds.tokenUsd
    const heldUsd = worstCaseUsd(
      { ...costBounds, inputUsd: seenInputUsd ?? costBounds.inputUsd },
      knownTokens ?? reservation.tokens,
      reservation.searches,
    )
    const { lost } = this.facts
    this.facts.lost = {
      count: lost.count + 1,
      estimatedUsd: rounded(lost.estimatedUsd + costUsd),
      heldUsd: rounded(lost.heldUsd + heldUsd),
    }
    this.add(admitted, usage, costUsd, heldUsd)
  }

  private add({ request, reservation }: Admitted, usage: ApiUsage, costUsd: number, heldUsd: number): void {
    const sum = (field: Extract<keyof ApiUsage, `${string}_tokens`>): number =>
      billedParts(usage).reduce((total, part) => total + (part[field] ?? 0), 0)
    const models = addModels(this.facts.usage.models, {
      [request.model]: {
        costUsd: rounded(costUsd),
        input: sum('input_tokens'),
        output: sum('output_tokens'),
        cacheRead: sum('cache_read_input_tokens'),
        cacheWrite: sum('cache_creation_input_tokens'),
      },
    })
    this.facts.usage = { costUsd: costOf(models), models }
    this.onChange()
    this.reservations.settle(reservation, heldUsd)
  }
}

/** Where the usage is silent, as behind some gateways, the request is taken to have got what it asked for. */
function billFor({ request, tariffs }: Admitted, usage: ApiUsage): number {
  const { speed = request.speed, inference_geo = request.inference_geo ?? undefined } = usage
  const tariff = speed === request.speed ? tariffs.asked : tariffs.standard
  return priceOf(tariff, { ...usage, inference_geo }, asksForHourLongCache(request))
}
