import type { StepFacts } from '../../checks/facts/facts.js'
import { failedGates, type Report } from '../../checks/report/report.js'
import { Ingest } from '../../transcript/stream/ingest.js'
import type { Line } from '../../transcript/stream/line.js'
import { newRun, showsPrompt, type Run } from '../../transcript/stream/run.js'
import { Sessions } from '../../transcript/stream/sessions.js'
import type { Sink, SourceContext } from './source.js'

/** One stream that somebody else wrote, taken chunk by chunk. */
export class RecordedStream {
  readonly ingest = new Ingest((line) => this.accept(line))
  /** Lines of the sessions that we follow. */
  linesRead = 0
  private readonly name: string
  private readonly sink: Sink
  private readonly sessionId: string | undefined
  private readonly sessions: Sessions

  constructor(name: string, { config, sink }: Pick<SourceContext, 'config' | 'sink'>, sessionId?: string) {
    this.name = name
    this.sink = sink
    this.sessionId = sessionId
    this.sessions = new Sessions(name, config.policy.requiredCalls)
  }

  get runs(): Run[] {
    return this.sessions.runs
  }

  /** Adds the stream and its runs to the facts. `stored` is the report of the step that wrote it. */
  finish(facts: StepFacts, stored?: Report): void {
    this.ingest.end()
    const { name, sessionId } = this
    const isUnsent = stored?.prompt_sent === false && !this.runs.some(showsPrompt)
    const runs = isUnsent && this.runs.length === 0 ? [newRun(name)] : this.runs
    for (const run of runs) {
      // Our own stream of a run that was stopped at load ends after `init`.
      if (isUnsent || (!showsPrompt(run) && !run.isCutOff && showsFailedLoad(run))) run.wasPromptSent = false
      if (stored && isUnsent) run.storedFailures = failedGates(stored)
      run.foundPlugins = stored?.loaded?.plugins.flatMap((plugin) => (plugin.is_found ? plugin.name : []))
    }
    const noRun = sessionId ? 'other-sessions' : this.linesRead === 0 ? 'empty' : 'no-events'
    facts.runs.push(...runs)
    facts.recordings?.push({ name, sessionId, obstacle: runs.length > 0 ? undefined : noRun })
  }

  private accept(line: Line): void {
    const { event } = line
    const mayBeOurs = event.sessionId === this.sessionId || (!event.sessionId && event.kind === 'unreadable')
    if (this.sessionId && !mayBeOurs) return
    this.linesRead++
    // Control frames hold expanded secrets.
    if (!event.kind.startsWith('control-')) this.sink.add(line, this.sessions.add(event))
  }
}

/** Says of the facts that they come from recordings, which show only what the stream holds. */
export function expectRecordings(facts: StepFacts): void {
  facts.recordings = []
  for (const name of ['repo', 'plugins', 'pluginComplaints', 'servers'] as const)
    facts.lacks[name] = 'a recording does not show the checkout'
  facts.lacks.settings = 'a recording does not show settings'
}

function showsFailedLoad({ init, hookFailures }: Run): boolean {
  return (
    hookFailures.some(({ event }) => event === 'SessionStart') ||
    [init?.pluginErrors, init?.serverErrors].some((errors) => errors?.length) ||
    (init?.servers ?? []).some(({ status }) => !['connected', 'pending', 'disabled'].includes(status))
  )
}
