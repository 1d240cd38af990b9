import { within } from '../base/waiting.js'
import type { CliProcess } from '../claude/process.js'
import { Session } from '../claude/session.js'
import type { HookAnswer } from '../facts/rehearsal.js'
import type { Init } from '../stream/event.js'
import type { Line } from '../stream/line.js'
import { callbackIn, hookAnswerIn, permissionModeIn, refuserIn } from './decode.js'
import { secondLockAnswer } from './locks.js'
import type { Asker, ScriptedModel, ToolUse } from './scripted-model.js'

const PROMPT = 'Rehearse the next tool call.'
const EXIT_GRACE_MS = 1000

/** What the stream showed of one call. */
export interface Observation {
  hooks: HookAnswer[]
  askers: Set<Asker>
  metSecondLock: boolean
  /** Absent if the turn or the process ended first. Without `error`, the call had a result. */
  result?: { error?: string; refuser?: string }
}

/** A CLI process that is given tool calls, one at a time. */
export class Driver {
  readonly session: Session
  init: Init | undefined
  permissionMode: string | undefined
  /** Set once the CLI takes no more calls, to its last words. */
  ending: string | undefined
  private readonly model: ScriptedModel
  private current: { id: string; seen: Observation; end(): void } | undefined
  private isInTurn = false

  constructor(process: CliProcess, model: ScriptedModel) {
    this.model = model
    this.session = new Session(process, {
      onLine: (line) => this.watch(line),
      onRequest: (line) => this.answer(line),
      onPause() {},
      onError: () => process.signal('kill'),
    })
    void this.session.ended.then(({ stderr, startError }) => this.end(startError ?? stderr))
  }

  async submit(call: ToolUse): Promise<Observation> {
    const seen: Observation = { hooks: [], askers: this.model.make(call), metSecondLock: false }
    if (this.ending !== undefined) return seen
    await new Promise<void>((end) => {
      this.current = { id: call.id, seen, end }
      this.openTurn()
    })
    return seen
  }

  async close(): Promise<void> {
    this.session.process.signal('terminate')
    if (!(await within(EXIT_GRACE_MS, this.session.ended))) this.session.process.signal('kill')
    await this.session.ended
  }

  private openTurn(): void {
    if (!this.isInTurn) this.session.sendPrompt(PROMPT)
    this.isInTurn = true
  }

  private watch(line: Line): void {
    const { event } = line
    if (event.kind === 'init') {
      this.init = event.init
      this.permissionMode = permissionModeIn(line)
    } else if (event.kind === 'hook') {
      const answer = hookAnswerIn(line)
      if (answer) this.current?.seen.hooks.push(answer)
    } else if (event.kind === 'tool-results') {
      const result = event.results.find(({ id }) => id === this.current?.id)
      if (result)
        this.finishCall({
          error: result.error?.replace(/<\/?tool_use_error>/g, '').trim(),
          refuser: refuserIn(line),
        })
    } else if (event.kind === 'result') {
      this.afterTurn(event.result.text ?? '')
    }
  }

  /** A hook can end the turn, before or after its call has a result. */
  private afterTurn(lastWords: string): void {
    this.isInTurn = false
    const lastId = this.model.endTurn()
    if (lastId === undefined) this.end(lastWords)
    else if (lastId === this.current?.id) this.finishCall()
    else if (this.current) this.openTurn()
  }

  private answer(line: Line): object | undefined {
    const id = callbackIn(line)
    if (id === undefined) return undefined
    if (id === this.current?.id) this.current.seen.metSecondLock = true
    return secondLockAnswer(id)
  }

  private finishCall(result?: Observation['result']): void {
    if (!this.current) return
    this.current.seen.result = result
    this.current.end()
    this.current = undefined
  }

  private end(lastWords: string): void {
    this.ending ??= lastWords
    this.finishCall()
  }
}
