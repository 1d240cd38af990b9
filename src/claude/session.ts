import { decodeLine } from '../stream/decode.js'
import type { Event, Result } from '../stream/event.js'
import { LineSplitter } from '../stream/lines.js'
import type { CliProcess, Exit } from './process.js'

export interface Listener {
  /** Every line but our own control traffic. */
  onLine(line: Buffer, event: Event): void
  /** After each chunk of output. */
  onPause(): void
  onError(error: unknown): void
}

/** The stream-json conversation with one CLI process. */
export class Session {
  readonly process: CliProcess
  readonly ended: Promise<Exit>
  private readonly listener: Listener
  private readonly splitter = new LineSplitter()
  private readonly waiting = new Map<string, (response: unknown) => void>()
  private requests = 0
  private onProbeResult: ((result: Result | undefined) => void) | undefined
  private isBroken = false

  constructor(process: CliProcess, listener: Listener) {
    this.listener = listener
    this.process = process
    process.read((chunk) => this.guarded(() => this.read(chunk)))
    this.ended = this.process.ended.then((exit) => {
      const rest = this.splitter.take()
      if (rest.length > 0) this.guarded(() => this.route(rest, decodeLine(rest.toString())))
      for (const resolve of [...this.waiting.values(), this.onProbeResult]) resolve?.(undefined)
      return exit
    })
  }

  /** Undefined if the CLI has gone or does not know the request. Responses hold expanded secrets: never store one. */
  request(subtype: string, fields: object = {}): Promise<unknown> {
    if (!this.process.acceptsInput) return Promise.resolve(undefined)
    const id = `headless-gate-${++this.requests}`
    this.process.send({ type: 'control_request', request_id: id, request: { subtype, ...fields } })
    return new Promise((resolve) => this.waiting.set(id, resolve))
  }

  /** Makes the CLI report `init` with no model call. Any string as content, even "", would reach the model later. */
  probe(): Promise<Result | undefined> {
    if (!this.process.acceptsInput) return Promise.resolve(undefined)
    this.process.send({ type: 'user', message: { role: 'user', content: [] }, shouldQuery: false })
    return new Promise((resolve) => (this.onProbeResult = resolve))
  }

  sendPrompt(prompt: string): void {
    this.process.send({ type: 'user', message: { role: 'user', content: prompt } })
  }

  private guarded(work: () => void): void {
    if (this.isBroken) return
    try {
      work()
    } catch (error) {
      this.isBroken = true
      this.listener.onError(error)
    }
  }

  private read(chunk: Buffer): void {
    for (const line of this.splitter.push(chunk)) {
      this.route(line, decodeLine(line.toString()))
    }
    this.listener.onPause()
  }

  private route(line: Buffer, event: Event): void {
    // A wrapper's message with no newline runs into the CLI's first line.
    const glued = event.kind === 'text' ? line.indexOf('{"type":"') : -1
    const tail = glued > 0 ? decodeLine(line.toString('utf8', glued)) : undefined
    if (tail && tail.kind !== 'text') {
      this.route(line.subarray(0, glued), decodeLine(line.toString('utf8', 0, glued)))
      this.route(line.subarray(glued), tail)
    } else if (event.kind === 'control-response') {
      this.waiting.get(event.requestId)?.(event.response)
      this.waiting.delete(event.requestId)
    } else if (event.kind === 'control-request') {
      const response = { subtype: 'error', request_id: event.requestId, error: 'Nobody can answer in CI.' }
      this.process.send({ type: 'control_response', response })
    } else if (event.kind === 'result' && this.onProbeResult) {
      this.onProbeResult(event.result)
      this.onProbeResult = undefined
      if (event.result.ending !== 'success' || event.result.turns) this.listener.onLine(line, event)
    } else if (!isControlDebris(event) && !(this.onProbeResult && event.kind === 'tool-results')) {
      this.listener.onLine(line, event)
    }
  }
}

/** A response that was cut short still holds secrets. */
function isControlDebris(event: Event): boolean {
  return event.kind === 'text' && event.text.includes('"control_response"')
}
