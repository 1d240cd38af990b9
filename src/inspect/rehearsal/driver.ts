import { EventEmitter, once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { within } from '../../primitives/waiting.js'
import type { Init } from '../../transcript/stream/event.js'
import type { Line } from '../../transcript/stream/line.js'
import type { CliProcess } from '../claude/process.js'
import { Session } from '../claude/session.js'
import {
  callbackIn,
  hookAnswerIn,
  hookIdIn,
  permissionModeIn,
  refusalIn,
  refuserIn,
  type FullHookAnswer,
} from './decode.js'
import { ID_PREFIX, lockAnswer, type Attempt } from './lock-hook.js'
import {
  PROMPT,
  type ModelCaller,
  type CallSource,
  type ScriptedModel,
  type ToolUse,
} from './scripted-model.js'

const EXIT_GRACE_MS = 1000

/** What the stream showed of one attempt. */
export interface Observation {
  id: string
  hooks: FullHookAnswer[]
  modelCallers: Set<ModelCaller>
  /** Set if the call reached the lock hook, which refuses it if the permission mode is not the intended one. */
  atLockHook?: { cwd?: string; isInOtherMode: boolean }
  /** Absent if the turn or the process ended first. Without `error`, the call had a result. */
  result?: { error?: string; refuser?: string; isRefusal: boolean }
  /** The kind of thing that the CLI blames for a refusal, such as `hook` or `mode`. */
  reasonType?: string
}

interface Pending {
  attempt: Attempt
  seen: Observation
  finish(seen: Observation): void
}

/** Hands attempts to a CLI process, which decides them one after another, and watches what becomes of each. */
export class Driver implements CallSource {
  readonly session: Session
  init: Init | undefined
  /** The mode that the session began in. */
  permissionMode: string | undefined
  /** The CLI's last output. Set once it takes no more calls. */
  ending: string | undefined
  private readonly model: ScriptedModel
  private readonly arrivals = new EventEmitter()
  private waiting: Pending[] = []
  private readonly made = new Map<string, Pending>()
  /** The last attempt that reached the lock hook. The user's hooks run at the same time, so their answers belong to it. */
  private current: Pending | undefined
  private readonly hookOrder = new Map<string | undefined, number>()
  private mode: string | undefined
  private hasChangedMode = false
  private attempts = 0
  private isInTurn = false

  constructor(process: CliProcess, model: ScriptedModel) {
    this.model = model
    model.source = this
    this.session = new Session(process, {
      onLine: (line) => this.watch(line),
      onRequest: (line) => this.answer(line),
      onPause() {},
      onError: () => process.signal('kill'),
    })
    void this.session.ended.then(({ stderr, startError }) => this.end(startError ?? stderr))
  }

  submit(attempt: Attempt): Promise<Observation> {
    const seen = {
      id: ID_PREFIX[attempt.lock] + ++this.attempts,
      hooks: [],
      modelCallers: new Set<ModelCaller>(),
    }
    if (this.ending !== undefined) return Promise.resolve(seen)
    return new Promise((finish) => {
      this.waiting.push({ attempt, seen, finish })
      this.arrivals.emit('attempt')
      this.openTurn()
    })
  }

  async nextCalls(most: number, signal: AbortSignal): Promise<ToolUse[]> {
    if (this.waiting.length === 0) await once(this.arrivals, 'attempt', { signal })
    await setImmediate(undefined, { signal })
    const mode = this.waiting[0]?.attempt.mode
    const batch = this.waiting.filter(({ attempt }) => attempt.mode === mode).slice(0, most)
    this.waiting = this.waiting.filter((each) => !batch.includes(each))
    for (const each of batch) this.made.set(each.seen.id, each)
    if (mode !== this.mode) {
      this.mode = mode
      this.hasChangedMode = true
      await this.session.request('set_permission_mode', { mode: mode ?? this.permissionMode })
    }
    return batch.map(({ seen, attempt }) => ({ id: seen.id, name: attempt.tool, input: attempt.input }))
  }

  async onAsked(asker: ModelCaller): Promise<void> {
    // The API request may arrive before stdout has been read. A control request's answer comes after all earlier lines.
    await this.session.request('mcp_status')
    const [first] = this.made.values()
    const asked = this.current ?? first
    asked?.seen.modelCallers.add(asker)
  }

  /** No further call is made. Those that have no result get none. */
  end(lastOutput: string): void {
    this.ending ??= lastOutput
    for (const each of [...this.made.values(), ...this.waiting.splice(0)]) each.finish(each.seen)
    this.made.clear()
  }

  async close(): Promise<void> {
    this.end('')
    this.session.process.signal('terminate')
    if (!(await within(EXIT_GRACE_MS, this.session.ended))) this.session.process.signal('kill')
    await this.session.ended
  }

  private openTurn(): void {
    if (!this.isInTurn) this.session.sendPrompt(PROMPT, { isAlone: true })
    this.isInTurn = true
  }

  private watch(line: Line): void {
    const { event } = line
    if (event.kind === 'init') {
      this.init = event.init
      this.permissionMode ??= permissionModeIn(line)
    } else if (event.kind === 'hook') {
      const answer = hookAnswerIn(line)
      if (answer) this.current?.seen.hooks.push({ ...answer, order: this.hookOrder.get(hookIdIn(line)) })
    } else if (event.kind === 'other') {
      const id = hookIdIn(line)
      if (id && !this.hookOrder.has(id)) this.hookOrder.set(id, this.hookOrder.size)
    } else if (event.kind === 'tool-results') {
      for (const { id, error, veto } of event.results) {
        const pending = this.made.get(id)
        if (!pending) continue
        const words = error?.replace(/<\/?tool_use_error>/g, '').trim()
        this.made.delete(id)
        if (pending === this.current) this.current = undefined
        pending.finish({
          ...pending.seen,
          result: { error: words, refuser: refuserIn(line), isRefusal: Boolean(veto) },
        })
      }
    } else if (event.kind === 'denial') {
      const { id = '', reasonType } = refusalIn(line) ?? {}
      const pending = this.made.get(id)
      if (pending) pending.seen.reasonType = reasonType
    } else if (event.kind === 'task-ended' && this.model.isInSubagent) {
      this.end(event.summary ?? '')
    } else if (event.kind === 'result') {
      this.afterTurn(event.result.text ?? '')
    }
  }

  /** A hook can end the turn before its call has a result, and before the later calls were looked at. */
  private afterTurn(lastOutput: string): void {
    this.isInTurn = false
    if (!this.model.endTurn()) return this.end(lastOutput)
    const left = [...this.made.values()]
    this.current = undefined
    this.made.clear()
    const untouched = left.filter(({ seen }, index) => index > 0 && !seen.atLockHook)
    for (const each of left) {
      if (untouched.includes(each)) void this.submit(each.attempt).then(each.finish)
      else each.finish(each.seen)
    }
    if (this.waiting.length > 0) this.openTurn()
  }

  private answer(line: Line): object | undefined {
    const callback = callbackIn(line)
    if (!callback) return undefined
    const pending = this.made.get(callback.id)
    // A call of ours that is no longer awaited must still not run. Any other is a plugin's, which the lock plugin stops.
    if (!pending) return lockAnswer({ lock: callback.id.startsWith('toolu_rehearsal_') ? 'deny' : 'silent' })
    const { attempt, seen } = (this.current = pending)
    const isInOtherMode = this.hasChangedMode && callback.mode !== (attempt.mode ?? this.permissionMode)
    seen.atLockHook = { cwd: callback.cwd, isInOtherMode }
    return lockAnswer(isInOtherMode ? { lock: 'deny' } : attempt)
  }
}
