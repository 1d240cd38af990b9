// One paid request: bound it, reserve its worst case, pass it on, and book what it cost.
import type { ServerResponse } from 'node:http'
import { isObject } from '../../base/json.js'
import { reasonOf } from '../../base/refusal.js'
import type { MeterFacts, MeterStop } from '../../facts/meter.js'
import { AnswerReader } from './answer.js'
import { Books, type Admitted } from './books.js'
import { boundOfCount, countRequestFor, SizeBounds } from './input-size.js'
import { claimOf, limitedTo, unboundedFeatureOf, type MessagesRequest } from './request.js'
import { leastOf, Reservations, worstOf } from './reservations.js'
import { promptTokensOf, REGIONAL, type Tariff } from './tariff.js'
import { relay, sendError, type Call, type Upstream } from './upstream.js'

const COUNT_PATIENCE_MS = 10_000
/** A gateway that gave up waiting. The model behind it may have gone on. */
const GATEWAY_TIMEOUTS = [504, 524]

export interface MeterOptions {
  /** Kept up to date as requests end. */
  facts: MeterFacts
  onChange(): void
  /** Undefined for a model without a price. */
  tariffOf(model: string, speed?: string): Promise<Tariff | undefined>
  expectedAtOnce(): number
}

export class Meter {
  private readonly upstream: Upstream
  private readonly options: MeterOptions
  private readonly reservations: Reservations
  private readonly books: Books
  private readonly sizes = new SizeBounds()
  /** A workspace can choose regional prices, which only an answer shows. */
  private readonly isRegional = new Map<string, boolean>()
  private readonly underWay = new Set<Promise<void>>()

  constructor(upstream: Upstream, options: MeterOptions) {
    this.upstream = upstream
    this.options = options
    this.reservations = new Reservations(options.facts.limitUsd, options.expectedAtOnce)
    this.books = new Books(options.facts, this.reservations, options.onChange)
  }

  async pass(request: MessagesRequest, call: Call, response: ServerResponse): Promise<void> {
    const { facts } = this.options
    const outcome = facts.stop ?? (await this.admit(request, call))
    if ('reservation' in outcome && !facts.stop) {
      const passing = this.forward(outcome, call, response)
      this.underWay.add(passing)
      return passing.finally(() => this.underWay.delete(passing))
    }
    if ('reservation' in outcome) this.reservations.settle(outcome.reservation, 0)
    else if (!call.signal.aborted) facts.stop ??= outcome
    this.options.onChange()
    // The CLI retries after any other status, or turns to another model.
    sendError(response, 402, 'billing_error', 'the budget cannot cover this request, so it was not sent')
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.underWay)
  }

  private async admit(request: MessagesRequest, call: Call): Promise<Admitted | MeterStop> {
    const { model } = request
    const feature = unboundedFeatureOf(request)
    if (feature) return { kind: 'unbounded', model, feature }
    const [tariffs, counted] = await Promise.all([
      this.tariffsFor(request).catch(reasonOf),
      this.count(request, call).catch(reasonOf),
    ])
    if (typeof tariffs !== 'object') return { kind: 'unpriced', model, failure: tariffs }
    const whyUncounted = typeof counted === 'string' ? counted : undefined
    const inputTokens = typeof counted === 'string' ? this.sizes.boundOf(request) : boundOfCount(counted)
    if (inputTokens === Infinity)
      return { kind: 'unbounded', model, feature: 'document without count_tokens' }

    const mayBeRegional = request.inference_geo === REGIONAL || this.isRegional.get(model) !== false
    const claim = claimOf(request, inputTokens, tariffs.asked, mayBeRegional)
    const reservation = await this.reservations.reserve(claim, call.signal)
    if (reservation) return { request, tariffs, claim, reservation, wasCounted: !whyUncounted }
    const amounts = {
      leftUsd: Math.max(0, this.reservations.freeUsd),
      leastUsd: leastOf(claim),
      askedUsd: worstOf(claim),
    }
    return { kind: 'exhausted', model, ...amounts, isSearch: claim.searches > 0, whyUncounted }
  }

  private async tariffsFor({ model, speed }: MessagesRequest): Promise<Admitted['tariffs'] | undefined> {
    const { tariffOf } = this.options
    const [asked, standard] = await Promise.all([tariffOf(model, speed ?? undefined), tariffOf(model)])
    return asked && standard && { asked, standard }
  }

  private async count(request: MessagesRequest, call: Call): Promise<number> {
    const signal = AbortSignal.any([call.signal, AbortSignal.timeout(COUNT_PATIENCE_MS)])
    const path = call.path.replace('/messages', '/messages/count_tokens')
    const { statusCode, body } = await this.upstream.send(
      { ...call, path, signal },
      toBytes(countRequestFor(request)),
    )
    const answer = await body.json().catch(() => undefined)
    const tokens = isObject(answer) ? answer.input_tokens : undefined
    if (statusCode === 200 && typeof tokens === 'number' && tokens > 0) return tokens
    throw new Error(`HTTP ${statusCode}`)
  }

  private async forward(admitted: Admitted, call: Call, response: ServerResponse): Promise<void> {
    const { request, reservation } = admitted
    let mayBeBilled = false
    let reader: AnswerReader | undefined
    try {
      const body = toBytes(limitedTo(request, reservation))
      const answer = await this.upstream.send(call, body, () => (mayBeBilled = true))
      mayBeBilled = answer.statusCode < 300 || GATEWAY_TIMEOUTS.includes(answer.statusCode)
      const isStream = /event-stream/i.test(String(answer.headers['content-type']))
      if (mayBeBilled) reader = new AnswerReader(isStream, (whole) => this.learn(admitted, whole))
      await relay(answer, response, reader)
    } finally {
      if (!mayBeBilled) this.reservations.settle(reservation, 0)
      else if (!reader?.isWhole) this.books.addUnsettled(admitted, reader)
    }
  }

  private learn(admitted: Admitted, answer: AnswerReader): void {
    const { request } = admitted
    this.books.addAnswer(admitted, answer)
    this.sizes.learn(request, promptTokensOf(answer.usage))
    if (!request.inference_geo) this.isRegional.set(request.model, answer.usage.inference_geo === REGIONAL)
  }
}

function toBytes(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value))
}
