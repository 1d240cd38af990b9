import { CallTracker, type RequiredCall } from './calls.js'
import type { Event, HookFailure, Init, Result, Retry, Usage } from './event.js'
import { isAnswered, type Run } from './run.js'
import { ScheduleTracker } from './scheduled-turns.js'
import { TaskTracker } from './tasks.js'

/** Adds events to a run. It keeps counts and endings, never the bodies of messages. */
export class RunBuilder {
  readonly run: Run
  private readonly trackers: { add(event: Event): void }[]
  private readonly watchedCalls = new Map<string, string>()
  private readonly lastRetryOf = new Map<string, string>()
  private isRetrying = false
  private lastMessageId: string | undefined

  constructor(run: Run, requiredCalls: readonly RequiredCall[] = []) {
    this.run = run
    this.trackers = [
      new TaskTracker(run),
      new CallTracker(run.calls, requiredCalls),
      new ScheduleTracker(run),
    ]
  }

  /** Returns false for an event that only repeats an earlier one. */
  add(event: Event): boolean {
    const { run } = this
    run.startedAt ??= event.at
    run.lastEventAt = event.at ?? run.lastEventAt
    if (event.kind === 'init' || event.kind === 'result') run.sessionId = event.sessionId ?? run.sessionId
    for (const tracker of this.trackers) tracker.add(event)

    switch (event.kind) {
      case 'init':
        run.init = run.init ? mergeInits(run.init, event.init) : event.init
        run.isTurnOpen = true
        break
      case 'assistant':
        this.addMessage(event.parent, event)
        break
      case 'tool-results':
        for (const { id, error, veto } of event.results) {
          this.closeCall(id, error)
          if (veto && !run.vetoes.has(id)) run.vetoes.set(id, veto)
        }
        break
      case 'result':
        this.addResult(event.result, event.id)
        break
      case 'retry':
        return this.addRetry(event, event.retry)
      case 'fallback':
        run.fallbacks.push(event)
        break
      case 'hook':
        run.hooksRun++
        if (event.failure) this.addHookFailure(event.failure)
        break
      case 'stop-hook-overridden':
        run.wasHeldByStopHook = true
        break
      case 'denial':
        run.denials.set(event.call.id, event.call)
        if (event.veto) run.vetoes.set(event.call.id, event.veto)
        break
      case 'text':
        run.strayLines++
        run.firstStrayLine ??= event.text
        break
      case 'unreadable':
        run.unreadableLines++
        break
      case 'cut':
        run.isCutOff = true
        break
    }
    return true
  }

  /**
   * Totals are cumulative, and a crash may report 0, so the highest one stands.
   * `answersCounted` is how many answers had come when the total was taken.
   */
  addUsage(usage: Usage, answersCounted = this.run.answers): void {
    const { run } = this
    if (usage.costUsd < (run.usage?.costUsd ?? 0)) return
    run.usage = usage
    run.hasUncountedSpend &&= answersCounted < run.answers
  }

  private addMessage(parent: string | undefined, message: Extract<Event, { kind: 'assistant' }>): void {
    const { run } = this
    if (parent) {
      this.lastRetryOf.delete(parent)
    } else {
      run.isTurnOpen = true
      run.endsOnApiError = message.isApiError
      this.isRetrying = false
    }
    if (message.isFromModel) {
      run.answers++
      if (!message.messageId || message.messageId !== this.lastMessageId) run.requests++
      this.lastMessageId = message.messageId
      run.hasUncountedSpend = true
      run.rejectionsInARow = 0
    }
    for (const call of message.calls)
      if (/^(mcp__|StructuredOutput$)/.test(call.name)) this.watchedCalls.set(call.id, call.name)
  }

  /** A stop kills the hooks that still run, and any shutdown cancels the `async` ones. Neither is their fault. */
  private addHookFailure(failure: HookFailure): void {
    const { run } = this
    if (run.stop) run.interruptedHook ??= failure.event
    else if (!(failure.timedOut && isEnding(run))) run.hookFailures.push(failure)
  }

  private closeCall(id: string, error: string | undefined): void {
    const tool = this.watchedCalls.get(id)
    if (tool === 'StructuredOutput') this.run.outputRejection = error
    else if (tool && /^(MCP error -32000: )?Connection closed/.test(error ?? '')) this.run.lostTools.add(tool)
    this.watchedCalls.delete(id)
  }

  private addResult(result: Result, id: string | undefined): void {
    const { run } = this
    if (run.init && run.results.length === 0) run.usageBefore ??= result.usageBefore
    const isUnnamed =
      result.ending === 'success' || (result.ending === 'error' && result.reason === 'success')
    run.results.push({ ...result, id, ending: isUnnamed && run.endsOnApiError ? 'api' : result.ending })
    Object.assign(run, { isTurnOpen: false, endsOnApiError: false })
    if (result.wasAwaitingModel && !this.isRetrying) run.mayHaveCutAnswer = true
    const isCrashZero = result.usage?.costUsd === 0 && result.ending !== 'success' && run.hasUncountedSpend
    if (result.usage && !isCrashZero) this.addUsage(result.usage)
    for (const call of result.denials) run.denials.set(call.id || `${run.denials.size}`, call)
  }

  private addRetry({ parent, id, at }: Event, retry: Retry): boolean {
    const { run } = this
    if (parent) {
      // A waiting subagent's progress events repeat its retry.
      const signature = JSON.stringify(retry)
      if (this.lastRetryOf.get(parent) === signature) return false
      this.lastRetryOf.set(parent, signature)
    } else {
      this.isRetrying = true
    }
    run.retries.push({
      ...retry,
      id,
      at,
      agent: parent && (run.tasks.get(parent)?.description ?? 'a subagent'),
    })
    if (retry.status === 401) run.rejectionsInARow++
    return true
  }
}

/** Each turn repeats `init`. The newest describes the session, but what was once broken stays on record. */
function mergeInits(earlier: Init, later: Init): Init {
  const distinct = <T>(items: T[]): T[] => [
    ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
  ]
  const broken = earlier.servers?.filter(({ status }) => status === 'failed' || status === 'needs-auth') ?? []
  const servers = later.servers ?? earlier.servers
  return {
    ...later,
    plugins: later.plugins ?? earlier.plugins,
    servers: servers && [...new Map([...servers, ...broken].map((server) => [server.name, server])).values()],
    serverErrors: distinct([...earlier.serverErrors, ...later.serverErrors]),
    pluginErrors: distinct([...earlier.pluginErrors, ...later.pluginErrors]),
  }
}

function isEnding(run: Run): boolean {
  return isAnswered(run) || (run.wasPromptSent === false && run.init !== undefined)
}
