import * as z from 'zod'
import type { JsonObject } from '../../primitives/json.js'
import { listOf, maybe, maybeFlag, maybeNumber, maybeText } from '../../primitives/lenient.js'
import type { EventBody, Init, PluginError } from './event.js'

const NO_REASON = 'no reason given'

// An error of unknown shape is still an error.
const loadError = z.union([
  z.object({ plugin: maybeText, name: maybeText, type: maybeText, message: maybeText, path: maybeText }),
  z.unknown().transform((other) => ({ message: typeof other === 'string' ? other : undefined })),
]) as z.ZodType<Partial<PluginError> & { name?: string }>

const wireInit = z.object({
  claude_code_version: maybeText,
  cwd: maybeText,
  sandbox_enabled: maybeFlag,
  tools: maybe(z.array(z.string())),
  skills: maybe(z.array(z.string())),
  slash_commands: maybe(z.array(z.string())),
  mcp_servers: listOf(z.object({ name: z.string(), status: z.string().catch('unknown') })),
  plugins: listOf(z.object({ name: z.string(), source: maybeText, path: maybeText, version: maybeText })),
  mcp_server_errors: listOf(loadError),
  plugin_errors: listOf(loadError),
})

const wireRetry = z.object({
  error: maybeText,
  error_category: maybeText,
  error_status: maybeNumber,
  attempt: maybeNumber,
  max_retries: maybeNumber,
  retry_delay_ms: maybe(z.number().nonnegative()),
})

const wireNotice = z.object({
  original_model: maybeText,
  fallback_model: maybeText,
  trigger: maybeText,
  content: maybeText,
  decision_reason_type: maybeText,
  decision_reason: maybeText,
  hook_event: maybeText,
  outcome: maybeText,
  exit_code: maybeNumber,
  stderr: maybeText,
  output: maybeText,
  tag: maybeText,
  hook_no_verdict: maybe(z.object({ hook_event: maybeText, timed_out: maybeFlag })),
  tool_name: maybeText,
  tool_use_id: maybeText,
})

const wireTask = z.object({
  task_id: z.string().catch(''),
  task_type: maybeText,
  tool_use_id: maybeText,
  description: maybeText,
  is_backgrounded: maybeFlag,
  ambient: maybeFlag,
  status: maybeText,
  summary: maybeText,
  patch: maybe(z.object({ status: maybeText, error: maybeText })),
})
const wireTasks = listOf(wireTask)

export function decodeSystem(wire: JsonObject): EventBody {
  switch (wire.subtype) {
    case 'init':
      return { kind: 'init', init: decodeInit(wire) }
    case 'api_retry':
      return decodeRetry(wire)
    case 'task_started':
    case 'task_updated':
    case 'task_notification':
      return decodeTask(wire)
    case 'background_tasks_changed': {
      const tasks = wireTasks.parse(wire.tasks).filter((task) => !task.ambient)
      return {
        kind: 'background-tasks',
        tasks: tasks.map((task) => ({ taskId: task.task_id, isAgent: isAgent(task) })),
      }
    }
    default:
      return decodeNotice(wire)
  }
}

export function decodeRetry(event: JsonObject): EventBody {
  const wire = wireRetry.parse(event)
  const named = wire.error ?? wire.error_category ?? 'unknown'
  const cause =
    named === 'unknown' && wire.error_status === undefined ? 'connection error' : named.replaceAll('_', ' ')
  const { error_status: status, attempt, max_retries: maxAttempts, retry_delay_ms: waitMs } = wire
  return { kind: 'retry', retry: { cause, status, attempt, maxAttempts, waitMs } }
}

function decodeInit(event: JsonObject): Init {
  const wire = wireInit.parse(event)
  const plugins = wire.plugins
    .filter(({ path }) => path !== 'builtin')
    .map(({ source, ...rest }) => ({ ...rest, id: source }))
  return {
    cliVersion: wire.claude_code_version,
    directory: wire.cwd,
    hasSandbox: wire.sandbox_enabled,
    tools: wire.tools,
    skills: wire.skills,
    commands: wire.slash_commands,
    servers: Array.isArray(event.mcp_servers) ? wire.mcp_servers : undefined,
    plugins: Array.isArray(event.plugins) ? plugins : undefined,
    serverErrors: wire.mcp_server_errors.map(({ name = 'unnamed', message, type }) => ({
      name,
      message: message ?? type ?? NO_REASON,
    })),
    pluginErrors: wire.plugin_errors.map(({ plugin = 'unnamed', message, type, path }) => ({
      plugin,
      type,
      path,
      message: message ?? type ?? NO_REASON,
    })),
  }
}

function isAgent({ task_type: type }: z.output<typeof wireTask>): boolean {
  return /agent|workflow|teammate/.test(type ?? '')
}

function decodeTask(event: JsonObject): EventBody {
  const wire = wireTask.parse(event)
  const { task_id: taskId, tool_use_id: callId, description, is_backgrounded: isBackground } = wire
  if (event.subtype === 'task_started') {
    if (wire.ambient) return { kind: 'other' }
    return { kind: 'task-started', taskId, callId, description, isBackground, isAgent: isAgent(wire) }
  }
  const status = wire.status ?? wire.patch?.status
  const summary = wire.summary ?? wire.patch?.error
  if (status === 'completed' || status === 'failed')
    return { kind: 'task-ended', taskId, outcome: status, summary }
  const isOver = status === 'killed' || event.subtype === 'task_notification'
  return isOver ? { kind: 'task-ended', taskId, outcome: 'stopped' } : { kind: 'other' }
}

function decodeNotice(event: JsonObject): EventBody {
  const wire = wireNotice.parse(event)
  switch (wire.tag === 'hook_no_verdict' ? wire.tag : event.subtype) {
    case 'model_fallback':
    case 'model_refusal_fallback': {
      const cause = wire.trigger === 'overloaded' || wire.trigger === 'server_error' ? 'overloaded' : 'other'
      const trigger = event.subtype === 'model_refusal_fallback' ? 'refusal' : cause
      return {
        kind: 'fallback',
        from: wire.original_model,
        to: wire.fallback_model,
        trigger,
        text: wire.content,
      }
    }
    case 'notification':
      return { kind: event.key === 'stop-hook-block-cap' ? 'stop-hook-overridden' : 'other' }
    case 'permission_denied':
      return {
        kind: 'denial',
        call: { id: wire.tool_use_id ?? '', name: wire.tool_name ?? 'an unnamed tool' },
        veto: wire.decision_reason_type === 'hook' ? { by: 'hook', reason: wire.decision_reason } : undefined,
      }
    case 'hook_no_verdict': {
      const { hook_event: name = 'later', timed_out: timedOut = false } = wire.hook_no_verdict ?? {}
      return { kind: 'hook', failure: { event: name, timedOut } }
    }
    case 'hook_response': {
      const { hook_event: name = 'unnamed', outcome, exit_code: exitCode } = wire
      // Exit code 2 is a later hook's way to say no, which is a verdict.
      const isVerdict = exitCode === 2 && name !== 'SessionStart'
      const hasFailed = outcome ? ['error', 'cancelled'].includes(outcome) : Boolean(exitCode)
      const failure = {
        event: name,
        timedOut: outcome === 'cancelled',
        exitCode,
        output: wire.stderr || wire.output,
      }
      return { kind: 'hook', failure: hasFailed && !isVerdict ? failure : undefined }
    }
    default:
      return { kind: 'other' }
  }
}
