import type { Result } from '../../transcript/stream/event.js'
import { Ingest } from '../../transcript/stream/ingest.js'
import type { Line } from '../../transcript/stream/line.js'
import { EarlyPrompts } from './early-prompts.js'
import type { CliProcess, Exit } from './process.js'

export interface Listener {
  /** Every line but our own control traffic. */
  onLine(line: Line): void
  /** The answer to a control request from the CLI. Without one, the request is turned down. */
  onRequest?(line: Line): object | undefined
  /** After each chunk of output. */
  onPause(): void
  onError(error: unknown): void
}

/** The stream-json conversation with one CLI process. */
export class Session {
  readonly process: CliProcess
  readonly ended: Promise<Exit>
  private readonly listener: Listener
  private readonly ingest = new Ingest((line) => this.route(line))
  private readonly waiting = new Map<string, (response: unknown) => void>()
  private readonly early = new EarlyPrompts()
  private requests = 0
  private onProbeResult: ((result: Result | undefined) => void) | undefined
  private isBroken = false

  constructor(process: CliProcess, listener: Listener) {
    this.listener = listener
    this.process = process
    process.read((chunk) => this.guarded(() => this.read(chunk)))
    this.ended = this.process.ended.then((exit) => {
      this.guarded(() => this.ingest.end())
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

  initialize({ hooks, ...fields }: { hooks?: object; [field: string]: unknown }): Promise<unknown> {
    return this.request('initialize', { ...fields, hooks: { ...hooks, ...EarlyPrompts.HOOKS } })
  }

  /** Makes the CLI report `init` with no model call. Any string as content, even "", would reach the model later. */
  probe(): Promise<Result | undefined> {
    if (!this.process.acceptsInput) return Promise.resolve(undefined)
    this.process.send({ type: 'user', message: { role: 'user', content: [] }, shouldQuery: false })
    return new Promise((resolve) => (this.onProbeResult = resolve))
  }

  /** What the CLI would have submitted by itself goes first, as it does without us. */
  sendPrompt(prompt: string, { isAlone = false } = {}): void {
    const early = this.early.release()
    for (const content of isAlone ? [prompt] : [...early, prompt])
      this.process.send({ type: 'user', message: { role: 'user', content } })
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
    this.ingest.push(chunk)
    this.listener.onPause()
  }

  private route(line: Line): void {
    const { event } = line
    if (this.early.hides(event)) return
    if (event.kind === 'control-response') {
      this.waiting.get(event.requestId)?.(event.response)
      this.waiting.delete(event.requestId)
    } else if (event.kind === 'control-request') {
      const response = this.early.answer(line) ?? this.listener.onRequest?.(line)
      const reply = response
        ? { subtype: 'success', response }
        : { subtype: 'error', error: 'Nobody can answer in CI.' }
      this.process.send({ type: 'control_response', response: { ...reply, request_id: event.requestId } })
    } else if (event.kind === 'result' && this.onProbeResult) {
      this.onProbeResult(event.result)
      this.onProbeResult = undefined
      if (event.result.ending !== 'success' || event.result.turns) this.listener.onLine(line)
    } else if (!(this.onProbeResult && event.kind === 'tool-results')) {
      this.listener.onLine(line)
    }
  }
}
