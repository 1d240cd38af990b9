// What the stream says, in our own words. `decode.ts` translates from the CLI's.
import type { JsonObject } from '../../primitives/json.js'

interface LoadedPlugin {
  name: string
  /** `name@marketplace`, or `name@inline` for a folder. */
  id?: string
  path?: string
  version?: string
}

export interface PluginError {
  plugin: string
  type?: string
  message: string
  path?: string
}

export interface Init {
  cliVersion?: string
  /** The working directory. */
  directory?: string
  hasSandbox?: boolean
  /** Each list is undefined where the CLI did not report it. */
  tools?: string[]
  skills?: string[]
  commands?: string[]
  servers?: { name: string; status: string }[]
  plugins?: LoadedPlugin[]
  serverErrors: { name: string; message: string }[]
  pluginErrors: PluginError[]
}

export interface ModelUsage {
  costUsd?: number
  input?: number
  output?: number
  cacheRead?: number
  cacheWrite?: number
  hasUnknownPrice?: boolean
}

/** A session's running total. After `--resume` it includes the earlier runs. */
export interface Usage {
  costUsd: number
  models: Record<string, ModelUsage>
}

export interface ToolCall {
  id: string
  name: string
  /** The command, path or description that says what the call is about. */
  subject?: string
  /** The command of a call that starts a task, whose subject is its description. */
  command?: string
  startsTask?: 'agent' | 'monitor' | 'command'
}

export type Ending = 'success' | 'api' | 'budget' | 'output' | 'turn-limit' | 'interrupted' | 'hook' | 'error'

export interface Result {
  ending: Ending
  answer?: string
  /** The answer, or what went wrong. */
  text?: string
  /** The CLI's own word for an ending that is not a success. */
  reason?: string
  /** A `terminal_reason` that this release does not know. */
  unknownReason?: string
  /** An interrupt came during a request, and not during a tool call. */
  wasAwaitingModel?: true
  /** Why the model stopped, and which API error ended the turn, both in the CLI's words. */
  stopReason?: string
  apiError?: string
  apiStatus?: number
  turns?: number
  durationMs?: number
  usage?: Usage
  /** What the session had spent before this process, where the result shows it. */
  usageBefore?: Usage
  structuredOutput?: unknown
  denials: ToolCall[]
}

/** What turned a call down that no allow rule could have let through. */
export interface Veto {
  /** Older CLIs mark a hook's JSON denial as they mark a rule's. */
  by: 'hook' | 'rule'
  reason?: string
  /** The hook's command, where the CLI names it. */
  command?: string
}

/** Set where a call's error is not the tool's own answer. */
export type ErrorKind =
  | 'denied'
  /** Its input was refused, or it was cancelled. */
  | 'not-run'
  | 'unknown-tool'
  | 'cannot-start'
  /** The program that sets up the sandbox failed in place of the command. */
  | 'sandbox-error'
  /** The MCP server did not answer. */
  | 'unreachable'

export interface ToolResult {
  id: string
  /** The text of a call that succeeded. */
  output?: string
  error?: string
  errorKind?: ErrorKind
  veto?: Veto
  /** The command went to the background, so this is not its result. */
  isStillRunning?: boolean
  /** The line failed, and the CLI took that for an answer, such as `grep` finding nothing. */
  hidesStatus?: boolean
  /** When the turn that it scheduled is due, in milliseconds since 1970. It is 0 where the wake-up is off. */
  dueAt?: number
  jobId?: string
}

export interface Fallback {
  from?: string
  to?: string
  trigger: 'overloaded' | 'refusal' | 'other'
  /** The CLI's own account. */
  text?: string
}

export interface Retry {
  cause: string
  status?: number
  attempt?: number
  maxAttempts?: number
  waitMs?: number
}

export interface HookFailure {
  event: string
  timedOut: boolean
  exitCode?: number
  output?: string
}

export type EventBody =
  | { kind: 'init'; init: Init }
  | {
      kind: 'assistant'
      messageId?: string
      isFromModel: boolean
      isApiError: boolean
      calls: ToolCall[]
      /** One for each call. They stand apart, since a call may be kept and its input may be large. */
      inputs?: JsonObject[]
    }
  | { kind: 'tool-results'; results: ToolResult[] }
  /** The turn that `ScheduleWakeup` asked for begins. */
  | { kind: 'wakeup' }
  | { kind: 'result'; result: Result }
  | { kind: 'retry'; retry: Retry }
  | ({ kind: 'fallback' } & Fallback)
  | { kind: 'hook'; failure?: HookFailure }
  | { kind: 'stop-hook-overridden' }
  | { kind: 'denial'; call: ToolCall; veto?: Veto }
  | {
      kind: 'task-started'
      taskId: string
      callId?: string
      description?: string
      isAgent: boolean
      isBackground?: boolean
    }
  | { kind: 'task-ended'; taskId: string; outcome: 'completed' | 'failed' | 'stopped'; summary?: string }
  | { kind: 'background-tasks'; tasks: { taskId: string; isAgent: boolean }[] }
  | { kind: 'delta'; text: string }
  | { kind: 'message-edge' }
  | { kind: 'control-response'; requestId: string; response: unknown }
  | { kind: 'control-request'; requestId: string }
  /** Text that is no event and holds none. */
  | { kind: 'text'; text: string }
  /** Text that may hold an event and cannot be read. At the very end of a stream it is a `cut`. */
  | { kind: 'unreadable' | 'cut' }
  | { kind: 'other' }

export type Event = EventBody & {
  id?: string
  sessionId?: string
  /** The tool call that started the subagent which speaks. */
  parent?: string
  /** Milliseconds since 1970. */
  at?: number
  /** Set on each event about one run of a hook. */
  hookRun?: { id: string; event: string; hasEnded: boolean }
}

export function isJsonEvent({ kind }: Event): boolean {
  return kind !== 'text' && kind !== 'unreadable' && kind !== 'cut'
}
