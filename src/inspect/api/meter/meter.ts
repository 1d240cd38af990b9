// One paid request: bound it, reserve its worst case, pass it on, and record what it cost.
import type { ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import type { MeterFacts, MeterStop } from '../../../checks/facts/meter.js'
import { reasonOf } from '../../../primitives/errors.js'
import { AnswerReader } from './answer.js'
import { TokenCounter } from './count.js'
import { isFromGuard, sendDenial } from './guards.js'
import { boundOfCount, SizeBounds } from './input-size.js'
import {
  costBoundsOf,
  limitedTo,
  unboundedFeatureOf,
  unknownFieldOf,
  type MessagesRequest,
} from './request.js'
import { minimumUsd, Reservations, worstCaseUsd, type CostBounds } from './reservations.js'
import { SpendLog, wasCut, type Admitted } from './spend-log.js'
import { promptTokensOf, REGIONAL, type Tariff } from './tariff.js'
import { ThinkingBudgets } from './thinking.js'
import { relay, sendError, type Call, type Upstream } from './upstream.js'

/** The gateway stopped waiting, but the model behind it may have finished and been billed. */
const GATEWAY_TIMEOUTS = [504, 524]
const SESSION_HEADER = 'x-claude-code-session-id'
const SUBAGENT_HEADER = 'x-claude-code-agent-id'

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
  private readonly counter: TokenCounter
  private readonly reservations: Reservations
  private readonly spendLog: SpendLog
  private readonly sizes = new SizeBounds()
  private readonly thinking = new ThinkingBudgets()
  /** By model. A workspace can default to the higher US-only prices, and only an answer says whether it does. */
  private readonly isRegional = new Map<string, boolean>()
  /** The agents whose last answer hit a `max_tokens` that the meter had lowered. */
  private readonly cutAgents = new Set<string>()
  private readonly inFlight = new Set<Promise<void>>()

  constructor(upstream: Upstream, options: MeterOptions) {
    this.upstream = upstream
    this.options = options
    this.counter = new TokenCounter(upstream)
    this.reservations = new Reservations(options.facts.limitUsd, options.expectedAtOnce)
    this.spendLog = new SpendLog(options.facts, this.reservations, options.onChange)
  }

  async pass(request: MessagesRequest, call: Call, response: ServerResponse): Promise<void> {
    const { facts } = this.options
    const outcome = facts.stop ?? (await this.admit(request, call))
    if ('reservation' in outcome && !facts.stop) {
      const passing = this.forward(outcome, call, response)
      this.inFlight.add(passing)
      return passing.finally(() => this.inFlight.delete(passing))
    }
    if ('reservation' in outcome) this.reservations.settle(outcome.reservation, 0)
    else if (!call.signal.aborted) facts.stop ??= outcome
    this.options.onChange()
    if (isFromGuard(request)) return sendDenial(request, response)
    // The CLI retries after any other status, or turns to another model.
    sendError(response, 402, 'billing_error', 'the budget cannot cover this request, so it was not sent')
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.inFlight)
  }

  private async admit(request: MessagesRequest, call: Call): Promise<Admitted | MeterStop> {
    const { model } = request
    const feature = unboundedFeatureOf(request)
    if (feature) return { kind: 'unbounded', model, feature }
    const asker = askerOf(request, call)
    const [tariffs, count] = await Promise.all([
      this.tariffsFor(request).catch(reasonOf),
      this.counter.count(request, call, asker === 'guard'),
    ])
    if (typeof tariffs !== 'object') return { kind: 'unpriced', model, failure: tariffs }
    const countedTokens = 'tokens' in count ? count.tokens : undefined
    const boundTokens = countedTokens ? boundOfCount(countedTokens) : this.sizes.boundOf(request)
    if (boundTokens === Infinity)
      return { kind: 'unbounded', model, feature: 'document without count_tokens' }

    // Such a field may bring in input that the request does not carry.
    const unknownField = unknownFieldOf(request)
    const inputTokens = unknownField ? Math.max(boundTokens, tariffs.asked.contextWindow) : boundTokens
    const mayBeRegional = request.inference_geo === REGIONAL || this.isRegional.get(model) !== false
    const agent = [call.headers[SESSION_HEADER], call.headers[SUBAGENT_HEADER], asker].join()
    const costBounds: CostBounds = {
      ...costBoundsOf(request, inputTokens, tariffs.asked, mayBeRegional),
      asker,
      steadyTokens: this.thinking.steadyTokens(agent, request),
      isAfterCut: this.cutAgents.has(agent),
    }
    const reservation = await this.reservations.reserve(costBounds, call.signal)
    if (reservation) {
      const likelyTokens = countedTokens ?? this.sizes.estimateOf(request)
      const likelyInputUsd = costBounds.inputUsd * (likelyTokens / inputTokens)
      return { request, agent, tariffs, costBounds, reservation, countedTokens, likelyInputUsd }
    }
    return {
      kind: 'exhausted',
      model,
      leftUsd: this.reservations.usableFor(costBounds),
      leastUsd: minimumUsd(costBounds),
      askedUsd: worstCaseUsd(costBounds),
      purpose: asker === 'guard' ? 'guard' : costBounds.searches > 0 ? 'search' : 'answer',
      unknownField,
      whyUncounted: 'failure' in count ? count.failure : undefined,
    }
  }

  private async tariffsFor({ model, speed }: MessagesRequest): Promise<Admitted['tariffs'] | undefined> {
    const { tariffOf } = this.options
    const [asked, standard] = await Promise.all([tariffOf(model, speed ?? undefined), tariffOf(model)])
    return asked && standard && { asked, standard }
  }

  private async forward(admitted: Admitted, call: Call, response: ServerResponse): Promise<void> {
    const { request, agent, costBounds, reservation } = admitted
    const startedAt = performance.now()
    let mayBeBilled = false
    let reader: AnswerReader | undefined
    try {
      const limited = limitedTo(this.thinking.fitted(agent, request, reservation.tokens), reservation)
      const body = Buffer.from(JSON.stringify(limited))
      const answer = await this.upstream.send(call, body, () => (mayBeBilled = true))
      mayBeBilled = answer.statusCode < 300 || GATEWAY_TIMEOUTS.includes(answer.statusCode)
      const isStream = /event-stream/i.test(String(answer.headers['content-type']))
      if (mayBeBilled) reader = new AnswerReader(isStream, (whole) => this.learn(admitted, whole))
      reader?.follow(answer.body)
      if (costBounds.asker !== 'guard') return await relay(answer, response)
      // The CLI runs the call if a hook's answer is incomplete, so that answer is buffered and checked first.
      const whole = await buffer(answer.body)
      if (reader && wasCut(admitted, reader)) sendDenial(request, response)
      else await relay({ ...answer, body: Readable.from([whole]) }, response)
    } finally {
      if (!mayBeBilled) this.reservations.settle(reservation, 0)
      else if (!reader?.isWhole) this.spendLog.addLost(admitted, reader, performance.now() - startedAt)
    }
  }

  private learn(admitted: Admitted, answer: AnswerReader): void {
    const { request, agent, costBounds, countedTokens } = admitted
    if (wasCut(admitted, answer)) this.cutAgents.add(agent)
    else this.cutAgents.delete(agent)
    // Searches and unknown fields add input that no count can include.
    if (countedTokens && costBounds.searches === 0 && !unknownFieldOf(request))
      this.counter.verify(countedTokens, promptTokensOf(answer.usage))
    this.spendLog.addAnswer(admitted, answer)
    this.sizes.learn(request, promptTokensOf(answer.usage))
    if (!request.inference_geo) this.isRegional.set(request.model, answer.usage.inference_geo === REGIONAL)
  }
}

/** Only a subagent's turn may be kept waiting. A request without tools, or from a nested session, may belong to a hook that would time out. */
function askerOf(request: MessagesRequest, { headers }: Call): CostBounds['asker'] {
  if (isFromGuard(request)) return 'guard'
  return headers[SUBAGENT_HEADER] && request.tools?.length ? 'subagent' : 'other'
}
