// Asks the API how many tokens a request sends.
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { reasonOf } from '../../../primitives/errors.js'
import { isObject, parseOrUndefined } from '../../../primitives/json.js'
import { countRequestFor } from './input-size.js'
import type { MessagesRequest } from './request.js'
import type { Call, Upstream } from './upstream.js'

const PATIENCE_MS = 10_000
const GUARD_PATIENCE_MS = 500
const RETRY_WAITS_MS = [200, 800, 2000]

export type Count = { tokens: number } | { failure: string; mayPass?: boolean }

export class TokenCounter {
  private readonly upstream: Upstream
  /** A gateway that fails every time is not worth the waits. */
  private isRetryInVain = false

  constructor(upstream: Upstream) {
    this.upstream = upstream
  }

  async count(request: MessagesRequest, call: Call, isGuard: boolean): Promise<Count> {
    if (isGuard) return this.ask(request, call, GUARD_PATIENCE_MS)
    let count = await this.ask(request, call, PATIENCE_MS)
    for (const ms of this.isRetryInVain ? [] : RETRY_WAITS_MS) {
      if ('tokens' in count || !count.mayPass) break
      await sleep(ms)
      count = await this.ask(request, call, PATIENCE_MS)
    }
    this.isRetryInVain = 'failure' in count
    return count
  }

  private async ask(request: MessagesRequest, call: Call, patienceMs: number): Promise<Count> {
    const signal = AbortSignal.any([call.signal, AbortSignal.timeout(patienceMs)])
    const path = call.path.replace('/messages', '/messages/count_tokens')
    try {
      const question = Buffer.from(JSON.stringify(countRequestFor(request)))
      const { statusCode, body } = await this.upstream.send({ ...call, path, signal }, question)
      const answer = parseOrUndefined(await text(body))
      const tokens = isObject(answer) ? answer.input_tokens : undefined
      if (statusCode === 200 && typeof tokens === 'number' && tokens > 0) return { tokens }
      return { failure: `HTTP ${statusCode}`, mayPass: statusCode === 429 || statusCode >= 500 }
    } catch (error) {
      return { failure: reasonOf(error), mayPass: !signal.aborted }
    }
  }
}
