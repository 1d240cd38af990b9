// What the stream says, in our own words. `decode.ts` translates from the CLI's.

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
  | { kind: 'assistant'; isFromModel: boolean; isApiError: boolean; calls: ToolCall[] }
  | { kind: 'tool-results'; results: { id: string; error?: string; veto?: Veto }[] }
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
}

export function isJsonEvent({ kind }: Event): boolean {
  return kind !== 'text' && kind !== 'unreadable' && kind !== 'cut'
}
