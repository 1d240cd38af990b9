import type { MeterFacts } from '../../facts/meter.js'
import { addModels, costOf, rounded } from '../../stream/usage.js'
import type { AnswerReader } from './answer.js'
import type { MessagesRequest } from './request.js'
import { worstOf, type Claim, type Reservation, type Reservations } from './reservations.js'
import { priceOf, type ApiUsage, type Tariff } from './tariff.js'

/** A request that holds a reservation. */
export interface Admitted {
  request: MessagesRequest
  claim: Claim
  reservation: Reservation
  /** An input that was bounded by size frees much of its reservation, which can pay for going on. */
  wasCounted: boolean
  /** The API may answer at the standard speed whatever was asked for. */
  tariffs: { asked: Tariff; standard: Tariff }
}

/** Turns the end of a request into facts, and frees its reservation. */
export class Books {
  private readonly facts: MeterFacts
  private readonly reservations: Reservations
  private readonly onChange: () => void

  constructor(facts: MeterFacts, reservations: Reservations, onChange: () => void) {
    this.facts = facts
    this.reservations = reservations
    this.onChange = onChange
  }

  addAnswer(admitted: Admitted, { usage, hasHitTokenLimit, hasHitSearchLimit }: AnswerReader): void {
    const { request, claim, reservation, tariffs } = admitted
    const { model } = request
    const wasCut = hasHitTokenLimit && reservation.tokens < claim.tokens
    if (wasCut && reservation.hasAllLeft && admitted.wasCounted) {
      const tokens = { askedTokens: claim.tokens, grantedTokens: reservation.tokens }
      this.facts.stop ??= { kind: 'cut', model, askedUsd: worstOf(claim), ...tokens }
    } else if (wasCut || (hasHitSearchLimit && reservation.searches < claim.searches)) {
      this.facts.shortened.push(model)
      this.reservations.stopSharing()
    }
    this.add(
      admitted,
      priceOf(usage.speed === request.speed ? tariffs.asked : tariffs.standard, usage),
      usage,
    )
  }

  /** Thinking is billed and may not be shown, so what had arrived says nothing of the cost. */
  addUnsettled(admitted: Admitted, reader: AnswerReader | undefined): void {
    const costUsd = reader?.hasFailedEarly ? admitted.claim.inputUsd : admitted.reservation.worstUsd
    const { unsettled } = this.facts
    this.facts.unsettled = { count: unsettled.count + 1, costUsd: rounded(unsettled.costUsd + costUsd) }
    this.add(admitted, costUsd, reader?.usage ?? {})
  }

  private add({ request, reservation }: Admitted, costUsd: number, usage: ApiUsage): void {
    const models = addModels(this.facts.usage.models, {
      [request.model]: {
        costUsd: rounded(costUsd),
        input: usage.input_tokens ?? 0,
        output: usage.output_tokens ?? 0,
        cacheRead: usage.cache_read_input_tokens ?? 0,
        cacheWrite: usage.cache_creation_input_tokens ?? 0,
      },
    })
    this.facts.usage = { costUsd: costOf(models), models }
    this.onChange()
    this.reservations.settle(reservation, costUsd)
  }
}
