// What became of a run's tool calls, in memory that does not grow with their number.
import type { JsonObject } from '../../primitives/json.js'
import {
  deliveryOf,
  isDeliveryTool,
  isUnprovableDelivery,
  mayDeliver,
  type Delivery,
} from '../../project/deliveries.js'
import type { PermissionRule } from '../../project/permission-rule.js'
import { coversTool, describesCall, describesCommand, isCommandRule } from '../../project/rule-calls.js'
import { ShellLine, type SimpleCommand } from '../../project/shell-line.js'
import { OUTCOMES, proofOfCall, proofOfCommands, type Proof } from './attempts.js'
import type { Event, ToolCall, ToolResult } from './event.js'

/** In characters, for the calls that wait for their result. */
const OPEN_ROOM = 5e6
const CALL_WEIGHT = 500
const MOST_TOOLS = 500

/** One line of `must_call`. A call that any of its rules describes will do. */
export interface RequiredCall {
  text: string
  rules: PermissionRule[]
}

export interface Attempt extends Proof {
  call: ToolCall
  /** Set where the command is one that delivers. */
  delivery?: Delivery
}

/** Of the calls that reached a tool, or that it could not take. */
export interface ToolRecord {
  failures: number
  hasSucceeded: boolean
  lastFailure?: Attempt & Pick<ToolResult, 'errorKind'>
  endsWithFailure: boolean
}

export interface CallRecords {
  /** The attempt that came nearest to a success, by the text of its line of `must_call`. */
  required: Map<string, Attempt>
  /** The last delivery that failed, unless one has succeeded since. */
  failedDelivery?: Attempt & { delivery: Delivery; hasDoubtfulRetry?: true }
  /** By the tool's name, the one that was called last at the end. */
  tools: Map<string, ToolRecord>
  /** The last call that its tool could not even begin. */
  failedStart?: Attempt & { hasRecovered?: true; isSandboxError: boolean }
}

interface OpenCall {
  call: ToolCall
  weight: number
  /** Read only where a command in it may matter. */
  line?: ShellLine
  /** The lines of `must_call` that describe it, with the commands that they describe, if they are about commands. */
  required: { text: string; targets?: SimpleCommand[] }[]
  isInBackground: boolean
  isAnswered?: true
  /** How its task ended, which may be told before the call's own result. */
  taskEnd?: ToolResult
}

export class CallTracker {
  private readonly records: CallRecords
  private readonly required: readonly RequiredCall[]
  private readonly open = new Map<string, OpenCall>()
  private readonly callOfTask = new Map<string, string>()
  private openWeight = 0
  private directory: string | undefined

  constructor(records: CallRecords, required: readonly RequiredCall[]) {
    this.records = records
    this.required = required
  }

  add(event: Event): void {
    switch (event.kind) {
      case 'init':
        this.directory ??= event.init.directory
        break
      case 'assistant':
        event.calls.forEach((call, index) => this.begin(call, event.inputs?.[index] ?? {}))
        break
      case 'tool-results':
        for (const result of event.results) this.answer(result)
        break
      case 'task-started': {
        const open = this.open.get(event.callId ?? '')
        if (open) open.isInBackground ||= event.isBackground === true
        // A background agent's call can arrive after the start of the task that it made.
        if (event.callId) this.callOfTask.set(event.taskId, event.callId)
        break
      }
      case 'task-ended': {
        const open = this.open.get(this.callOfTask.get(event.taskId) ?? '')
        this.callOfTask.delete(event.taskId)
        if (!open) break
        const { outcome, summary = `Its background task ${outcome}` } = event
        open.taskEnd = { id: open.call.id, error: outcome === 'completed' ? undefined : summary }
        if (open.isAnswered) this.settle(open, open.taskEnd)
      }
    }
  }

  private begin(call: ToolCall, input: JsonObject): void {
    const { name, startsTask } = call
    const text = coversTool({ tool: 'Bash' }, name) && typeof input.command === 'string' ? input.command : ''
    const unmet = this.required.filter(
      (each) => this.records.required.get(each.text)?.outcome !== 'succeeded',
    )
    const mayMatter = mayDeliver(text) || unmet.some(({ rules }) => rules.some((rule) => mayHold(text, rule)))
    const line = mayMatter ? new ShellLine(text) : undefined
    const required = unmet.flatMap(({ text, rules }): OpenCall['required'] => {
      if (rules.some((rule) => describesCall(rule, name, input, this.directory))) return [{ text }]
      const commandRules = rules.filter(isCommandRule)
      const targets = line?.commands.filter((each) =>
        commandRules.some((rule) => describesCommand(rule, each)),
      )
      return targets?.length ? [{ text, targets }] : []
    })
    for (const each of required) this.noteRequired(each.text, { call, outcome: 'unfinished' })

    const weight = CALL_WEIGHT + text.length + (call.subject?.length ?? 0)
    const isInBackground = startsTask === 'command' || startsTask === 'monitor'
    this.forget(call.id)
    while (this.openWeight > OPEN_ROOM) this.forget(this.open.keys().next().value ?? '')
    this.open.set(call.id, { call, weight, line, required, isInBackground })
    this.openWeight += weight
  }

  private answer(result: ToolResult): void {
    const open = this.open.get(result.id)
    if (!open) return
    this.noteTool(open.call, result)
    if (result.error !== undefined || !(open.isInBackground || result.isStillRunning))
      return this.settle(open, result)
    open.isAnswered = true
    this.settle(open, open.taskEnd ?? { ...result, isStillRunning: true })
  }

  private settle({ call, line, required }: OpenCall, result: ToolResult): void {
    if (!result.isStillRunning || !(line || required.length > 0)) this.forget(call.id)
    for (const { text, targets } of required) {
      const proof = line && targets ? proofOfCommands(result, line, targets, 'any') : proofOfCall(result)
      const delivery = targets?.map(({ words }) => deliveryOf(words)).findLast(Boolean)
      this.noteRequired(text, { call, delivery, ...proof })
    }
    if (line) this.noteDelivery(call, line, result)
    const { failedDelivery: failed } = this.records
    if (failed && result.error === undefined && isDeliveryTool(call.name, failed.delivery))
      this.records.failedDelivery = undefined
  }

  private forget(id: string): void {
    this.openWeight -= this.open.get(id)?.weight ?? 0
    this.open.delete(id)
  }

  private noteRequired(text: string, attempt: Attempt): void {
    const best = this.records.required.get(text)
    const isBetter = !best || OUTCOMES.indexOf(attempt.outcome) >= OUTCOMES.indexOf(best.outcome)
    if (isBetter || best.call === attempt.call) this.records.required.set(text, attempt)
  }

  private noteDelivery(call: ToolCall, line: ShellLine, result: ToolResult): void {
    const { records } = this
    const targets = line.commands.filter(({ words }) => deliveryOf(words))
    if (
      records.failedDelivery &&
      !result.error &&
      line.commands.some(({ words }) => isUnprovableDelivery(words))
    )
      records.failedDelivery.hasDoubtfulRetry = true
    if (targets.length === 0) return
    const proof = proofOfCommands(result, line, targets, 'last')
    // The pull request that it was to open is there.
    const isThere = /^a pull request for branch .* already exists/m.test(proof.error ?? '')
    if (proof.outcome === 'succeeded' || isThere) {
      records.failedDelivery = undefined
    } else if (proof.outcome === 'failed') {
      const culprit = targets.findLast(
        (each) => proofOfCommands(result, line, [each], 'last').outcome === 'failed',
      )
      const delivery = deliveryOf((culprit ?? targets[0])?.words ?? []) as Delivery
      records.failedDelivery = { call, ...proof, delivery }
    } else if (records.failedDelivery && (proof.outcome === 'doubtful' || proof.outcome === 'running')) {
      records.failedDelivery.hasDoubtfulRetry = true
    }
  }

  private noteTool(call: ToolCall, result: ToolResult): void {
    const { records } = this
    const { errorKind, error } = result
    if (errorKind === 'denied' || errorKind === 'not-run') return
    const failure = error === undefined ? undefined : { call, ...proofOfCall(result), errorKind }
    if (failure && (errorKind === 'cannot-start' || errorKind === 'sandbox-error'))
      records.failedStart = { ...failure, isSandboxError: errorKind === 'sandbox-error' }
    else if (!failure && records.failedStart?.call.name === call.name) records.failedStart.hasRecovered = true

    if (!call.name.startsWith('mcp__') && errorKind !== 'unknown-tool') return
    const record = records.tools.get(call.name) ?? {
      failures: 0,
      hasSucceeded: false,
      endsWithFailure: false,
    }
    record.endsWithFailure = failure !== undefined
    if (failure) Object.assign(record, { failures: record.failures + 1, lastFailure: failure })
    else record.hasSucceeded = true
    if (records.tools.delete(call.name) || records.tools.size < MOST_TOOLS)
      records.tools.set(call.name, record)
  }
}

/** A quick test, which spares most lines the parser. */
function mayHold(text: string, rule: PermissionRule): boolean {
  return isCommandRule(rule) && text !== '' && text.includes(/^[\w.-]*/.exec(rule.pattern)?.[0] ?? '')
}
