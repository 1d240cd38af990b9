import type { RequiredCall } from './calls.js'
import type { Event } from './event.js'
import { RunBuilder } from './run-builder.js'
import { newRun, type Run } from './run.js'

const OPENS_A_SESSION: Event['kind'][] = ['init', 'assistant', 'result', 'retry', 'cut']

/** Sorts the events of one recorded stream into runs, which may follow each other or be interleaved. */
export class Sessions {
  private readonly stream: string
  private readonly requiredCalls: readonly RequiredCall[]
  private readonly builders = new Map<string, RunBuilder>()
  /** What came before its session opened. On a resume, start hooks carry an id that is never used again. */
  private prelude: RunBuilder | undefined
  private latest: RunBuilder | undefined

  constructor(stream: string, requiredCalls: readonly RequiredCall[] = []) {
    this.stream = stream
    this.requiredCalls = requiredCalls
  }

  get runs(): Run[] {
    const runs = [...this.builders.values()].map((runBuilder) => runBuilder.run)
    // Hooks with no session after them are a run that died while starting, and a damaged line may be a whole run.
    const early = this.prelude?.run
    return early && (early.hooksRun > 0 || (early.unreadableLines > 0 && runs.length > 0))
      ? [...runs, early]
      : runs
  }

  /** Returns the run that the event added to, if it added anything. */
  add(event: Event): Run | undefined {
    const runBuilder = this.foldFor(event)
    return runBuilder?.add(event) ? runBuilder.run : undefined
  }

  private foldFor({ kind, sessionId }: Event): RunBuilder | undefined {
    const known = sessionId === undefined ? this.latest : this.builders.get(sessionId)
    if (known) return (this.latest = known)
    if (OPENS_A_SESSION.includes(kind)) return this.open(sessionId ?? '')
    return ['hook', 'text', 'unreadable'].includes(kind) ? (this.prelude ??= this.newBuilder()) : undefined
  }

  private newBuilder(): RunBuilder {
    return new RunBuilder(newRun(this.stream), this.requiredCalls)
  }

  private open(sessionId: string): RunBuilder {
    this.latest = this.prelude ?? this.newBuilder()
    this.prelude = undefined
    this.latest.run.sessionId = sessionId || undefined
    this.builders.set(sessionId, this.latest)
    return this.latest
  }
}
