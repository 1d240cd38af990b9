// Asks the API how many tokens a request sends, and stops asking a gateway whose counts are too low.
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { reasonOf } from '../../../primitives/errors.js'
import { isObject, parseOrUndefined } from '../../../primitives/json.js'
import { grouped } from '../../../primitives/phrases.js'
import { boundOfCount, countRequestFor, fewestTokensOf } from './input-size.js'
import type { MessagesRequest } from './request.js'
import type { Call, Upstream } from './upstream.js'

const TIMEOUT_MS = 10_000
/** The hook's own timeout is running. */
const GUARD_TIMEOUT_MS = 500
const RETRY_WAITS_MS = [200, 800, 2000]

export type Count = { tokens: number } | { failure: string; isTemporary?: boolean }

export class TokenCounter {
  private readonly upstream: Upstream
  /** After a count has failed for good, the next one is not retried. */
  private hasLastFailed = false
  private hasCheckedInstructions = false
  /** Set by the first count that is too low. It is the failure of every later one. */
  private undercount: Count | undefined

  constructor(upstream: Upstream) {
    this.upstream = upstream
  }

  async count(request: MessagesRequest, call: Call, isGuard: boolean): Promise<Count> {
    if (isGuard) return this.ask(request, call, GUARD_TIMEOUT_MS)
    const count = await this.askWithRetries(request, call)
    if ('tokens' in count) await this.checkInstructions(request, call)
    return this.undercount ?? count
  }

  /** The request is known to have at least `tokens`, from its size or from its bill. */
  verify(counted: number, tokens: number): void {
    if (boundOfCount(counted) >= tokens) return
    this.undercount ??= { failure: `it gave ${grouped(counted)} for at least ${grouped(tokens)} tokens` }
  }

  /** LiteLLM leaves out the system prompt and the tools. Long messages would hide that, so these are counted alone once. */
  private async checkInstructions(request: MessagesRequest, call: Call): Promise<void> {
    const instructions = { ...request, messages: [{ role: 'user', content: '.' }] }
    if (this.hasCheckedInstructions || fewestTokensOf(instructions) <= boundOfCount(0)) return
    this.hasCheckedInstructions = 'tokens' in (await this.askWithRetries(instructions, call))
  }

  private async askWithRetries(request: MessagesRequest, call: Call): Promise<Count> {
    let count = await this.ask(request, call, TIMEOUT_MS)
    for (const ms of this.hasLastFailed ? [] : RETRY_WAITS_MS) {
      if ('tokens' in count || !count.isTemporary) break
      await sleep(ms)
      count = await this.ask(request, call, TIMEOUT_MS)
    }
    this.hasLastFailed = 'failure' in count
    return count
  }

  private async ask(request: MessagesRequest, call: Call, timeoutMs: number): Promise<Count> {
    if (this.undercount) return this.undercount
    const signal = AbortSignal.any([call.signal, AbortSignal.timeout(timeoutMs)])
    const path = call.path.replace('/messages', '/messages/count_tokens')
    try {
      const question = Buffer.from(JSON.stringify(countRequestFor(request)))
      const { statusCode, body } = await this.upstream.send({ ...call, path, signal }, question)
      const answer = parseOrUndefined(await text(body))
      const tokens = isObject(answer) ? answer.input_tokens : undefined
      if (statusCode !== 200 || typeof tokens !== 'number' || tokens <= 0)
        return { failure: `HTTP ${statusCode}`, isTemporary: statusCode === 429 || statusCode >= 500 }
      this.verify(tokens, fewestTokensOf(request))
      return this.undercount ?? { tokens }
    } catch (error) {
      return { failure: reasonOf(error), isTemporary: !signal.aborted }
    }
  }
}
