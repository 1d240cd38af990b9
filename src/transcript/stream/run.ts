import type { CallRecords } from './calls.js'
import type { Fallback, HookFailure, Init, Result, Retry, ToolCall, Usage, Veto } from './event.js'
import type { ScheduledTurn } from './scheduled-turns.js'

export interface Task {
  kind: 'agent' | 'monitor' | 'command'
  description: string
  /** The agent that started it; absent for the main one. */
  parent?: Task
  /** Slow foreground commands are tasks to the CLI too, but not worth listing. */
  isListed: boolean
  taskId?: string
  toolCalls: number
  startedAt?: number
  endedAt?: number
  outcome?: 'completed' | 'failed' | 'stopped'
  summary?: string
}

export interface TurnCost {
  messageId: string
  /** The `taskId` of the subagent that took it. */
  agentId?: string
  costUsd: number
  inputTokens: number
  outputTokens: number
}

/** Why we ended the CLI ourselves. `idle` is `watch` giving up on a silent stream, and `killed` our own end. */
export type Stop =
  'cancelled' | 'deadline' | 'idle' | 'budget' | 'retries' | 'credentials' | 'lingering' | 'fault' | 'killed'

/** The facts of one session in one stream. It holds no verdict. */
export interface Run {
  /** The file that it was read from; absent for a live run. */
  stream?: string
  sessionId?: string
  init?: Init
  results: (Result & { id?: string })[]
  /** A turn has begun and its result has not come. */
  isTurnOpen: boolean
  /** Messages from a model. */
  answers: number
  /** The requests that those answered. The CLI sends each block of an answer as a message. */
  requests: number
  endsOnApiError: boolean

  usage?: Usage
  usageBefore?: Usage
  /** A model has answered since `usage` was reported. */
  hasUncountedSpend: boolean
  /** An interrupt may have broken off a response, which is billed and which the CLI never counts. */
  mayHaveCutAnswer?: true
  /** What the hard budget's meter counted, which outranks the CLI's own figures. */
  metered?: { usage: Usage; isPartial?: true; hasStopped?: boolean }

  retries: (Retry & { id?: string; at?: number; agent?: string })[]
  /** 401 answers since a model last spoke. */
  rejectionsInARow: number
  fallbacks: Fallback[]

  hooksRun: number
  hookFailures: HookFailure[]
  /** The event of a hook that was still running when we stopped the CLI. */
  interruptedHook?: string
  /** A Stop hook kept the run going until the CLI overrode it. */
  wasHeldByStopHook?: true
  denials: Map<string, ToolCall>
  /** By the id of the call. */
  vetoes: Map<string, Veto>
  calls: CallRecords
  scheduledTurns: Map<string, ScheduledTurn>
  /** MCP tools whose server went away during a call. */
  lostTools: Set<string>
  /** Why the CLI turned down the model's last try at structured output. */
  outputRejection?: string

  /** By the id of the tool call that started each. */
  tasks: Map<string, Task>
  /** The CLI's own list of what still runs, where it gives one. */
  backgroundTasks?: { isAgent: boolean }[]

  strayLines: number
  firstStrayLine?: string
  unreadableLines: number
  isCutOff: boolean
  startedAt?: number
  lastEventAt?: number

  /** Undefined where a recording does not say. */
  wasPromptSent?: boolean
  /** The gates that a recorded step failed, where its report says that it sent no prompt. */
  storedFailures?: string[]
  /** The plugins that a check found by itself: the repository ships them, and does not run with them. */
  foundPlugins?: string[]
  /** The rest is known of live runs only. */
  stop?: Stop
  turnCosts?: TurnCost[]
  /** The settings ask for the sandbox, and the CLI that is to get the prompt has none. */
  missingSandbox?: { reason?: string }
  /** `--agents` declares subagents, whose tools `init` does not list. */
  hasGivenAgents?: boolean
  /** What the CLI wrote to stderr, and no rule of ours reads. */
  warnings?: string
  exit?: { code?: number; signal?: string; stderr: string }
}

export function newRun(stream?: string): Run {
  return {
    stream,
    results: [],
    isTurnOpen: false,
    answers: 0,
    requests: 0,
    endsOnApiError: false,
    hasUncountedSpend: false,
    retries: [],
    rejectionsInARow: 0,
    fallbacks: [],
    hooksRun: 0,
    hookFailures: [],
    denials: new Map(),
    vetoes: new Map(),
    calls: { required: new Map(), tools: new Map() },
    scheduledTurns: new Map(),
    lostTools: new Set(),
    tasks: new Map(),
    strayLines: 0,
    unreadableLines: 0,
    isCutOff: false,
  }
}

export function openTasks(run: Run): { isAgent: boolean }[] {
  if (run.backgroundTasks) return run.backgroundTasks
  const open = [...run.tasks.values()].filter((task) => task.taskId && !task.outcome)
  return open.map((task) => ({ isAgent: task.kind === 'agent' }))
}

/** The last turn has its result. Background tasks may still wake another. */
export function isAnswered(run: Run): boolean {
  return run.results.length > 0 && !run.isTurnOpen
}

/** A CLI that was only lingering had finished its work. */
export function wasStoppedEarly({ stop }: Run): boolean {
  return stop !== undefined && stop !== 'lingering'
}

export function showsPrompt(run: Run): boolean {
  return run.wasPromptSent ?? (run.answers > 0 || run.results.length > 0 || run.retries.length > 0)
}

export function isRecorded(run: Run): boolean {
  return run.stream !== undefined
}
