import { code } from '../base/phrases.js'
import type { Problem } from '../base/problem.js'
import type { Evidence } from '../gates/evidence.js'
import { judgeLoad } from '../judge.js'
import { decodeLine } from '../stream/decode.js'
import { showsPrompt, type Run } from '../stream/run.js'
import { Sessions } from '../stream/sessions.js'
import type { Sink } from './source.js'

const RECORD_IT = 'Record the run with `claude -p --output-format stream-json --verbose`.'

/** One stream that somebody else wrote, taken line by line. */
export class RecordedStream {
  private readonly name: string
  private readonly sink: Sink
  private readonly sessionId: string | undefined
  private readonly sessions: Sessions
  private linesRead = 0
  /** Held back until it is known whether more follows: at the very end, it is where the stream was cut. */
  private brokenLine: string | undefined

  constructor(name: string, sink: Sink, sessionId?: string) {
    this.name = name
    this.sink = sink
    this.sessionId = sessionId
    this.sessions = new Sessions(name)
  }

  get runs(): Run[] {
    return this.sessions.runs
  }

  /** Returns whether the line belongs to a session that we follow. */
  add(line: string): boolean {
    const event = decodeLine(line)
    if (this.sessionId && event.sessionId !== this.sessionId) return false
    this.linesRead++
    if (this.brokenLine) this.accept(this.brokenLine, { kind: 'text', text: this.brokenLine })
    this.brokenLine = event.kind === 'text' && line.startsWith('{') ? line : undefined
    // Control frames hold expanded secrets.
    if (!this.brokenLine && !event.kind.startsWith('control-')) this.accept(line, event)
    return true
  }

  /** Adds the stream's runs to the evidence, or says why it has none. */
  finish(evidence: Evidence, isWhole = true): void {
    if (this.brokenLine)
      this.sink.add(Buffer.from(this.brokenLine), { kind: 'text', text: this.brokenLine }, undefined)
    if (this.brokenLine || !isWhole) this.sessions.markCutOff()
    const { runs } = this
    if (runs.length === 0) evidence.problems.push(this.whyNoRun())
    for (const run of runs) {
      // Our own stream of a run that was stopped at load ends after `init`.
      const mayBeUnsent = !showsPrompt(run) && !run.isCutOff
      if (mayBeUnsent && judgeLoad({ ...evidence, problems: [], runs: [run] }).conclusion === 'failure')
        run.wasPromptSent = false
      evidence.runs.push(run)
    }
  }

  private accept(line: string, event: ReturnType<typeof decodeLine>): void {
    this.sink.add(Buffer.from(line), event, this.sessions.add(event))
  }

  private whyNoRun(): Problem {
    const name = code(this.name)
    if (this.sessionId)
      return {
        title: `${name} has no events of session ${code(this.sessionId)}`,
        fix: 'Check `--session-id`.',
      }
    if (this.linesRead === 0)
      return { title: `${name} is empty`, fix: `Look at the step that should have written it. ${RECORD_IT}` }
    return {
      title: `${name} is not a stream-json recording`,
      cause: 'it holds plain text or other JSON, and no event of a run',
      fix: RECORD_IT,
    }
  }
}
