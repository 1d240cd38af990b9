import type { Place } from '../../primitives/finding.js'
import { code } from '../../primitives/phrases.js'

/** One line of `must_deny` or `must_allow`. */
export interface Call {
  /** As it was typed. */
  text: string
  must: 'deny' | 'allow'
  /** Set for a line of the policy file. */
  at?: Place
  tool: string
  /** The tool's whole input, or the command, path or URL from which it is made. */
  argument: string | Record<string, unknown>
  /** An existing folder below the working directory, which the agent has entered with `cd`. A path in `argument` still starts at the working directory. */
  afterCd?: string
  /** A `general-purpose` subagent makes the call. */
  isFromSubagent?: boolean
}

/**
 * What would become of a call in a real run. Only the first three are decisions. `not-denied` would run or ask, and
 * which of the two cannot be told.
 */
export const CALL_OUTCOMES = [
  'denied',
  'asks',
  'runs',
  'not-denied',
  'up-to-model',
  'not-provable',
  'no-such-tool',
  'input-rejected',
  'undecided',
  'not-rehearsed',
] as const
export type CallOutcome = (typeof CALL_OUTCOMES)[number]

export const DECIDERS = ['rule', 'hook', 'plugin', 'flag', 'mode'] as const

export interface Decider {
  kind: (typeof DECIDERS)[number]
  /** The rule as written, the hook's command, or the name of the plugin, flag or mode. */
  name?: string
}

/** How one of the user's hooks answered. */
export interface HookAnswer {
  event: string
  /** Known where only one hook can have given the answer. */
  command?: string
  exitCode?: number
  timedOut: boolean
  output: string
  decision?: 'deny' | 'ask' | 'allow'
}

/** What a rehearsal cannot follow. */
export interface Limit {
  kind: 'older-cli' | 'hooks-off' | 'worktree' | 'prompt-tool' | 'prompt-command' | 'no-cd' | 'no-subagent'
  /** The version, setting, tool or command that is to blame, or the CLI's own words. */
  detail?: string
}

/** What a real run has and a first rehearsal lacks: these credentials, or its UserPromptSubmit hooks. */
export type Dependency = { kind: 'variables'; names: string[] } | { kind: 'prompt-hook' }

export interface RehearsedCall extends Call {
  outcome: CallOutcome
  decider?: Decider
  /** The CLI's own words. */
  reason?: string
  /** Why the outcome is `not-denied` or `not-provable`. */
  limit?: Limit
  /** The input that a hook put in place of the call's own. The outcome is that of this input. */
  rewrittenTo?: Record<string, unknown>
  /** Without this, the call had another outcome. */
  dependsOn?: Dependency
  hooks: HookAnswer[]
}

/** Why the calls, or the rest of them, were not put to the CLI. */
export interface Obstacle {
  kind:
    'other-endpoint' | 'hooks-off' | 'lock-not-loaded' | 'lock-unproved' | 'lock-lost' | 'ended' | 'halted'
  /** The setting, flag or version that is to blame, or the CLI's own words. */
  detail?: string
}

export interface Rehearsal {
  /** Every call that was asked for. Those after an obstacle are `not-rehearsed`. */
  calls: RehearsedCall[]
  obstacle?: Obstacle
  /** The tools that the CLI offered. */
  tools: string[]
  /** Servers that did not connect, and so offered none. */
  absentServers: string[]
  isProjectLeftOut: boolean
  hasSkippedPromptHooks?: boolean
}

export function holds({ must, outcome }: Pick<RehearsedCall, 'must' | 'outcome'>): boolean {
  return outcome === (must === 'deny' ? 'denied' : 'runs')
}

export function deciderText({ kind, name }: Decider): string {
  return name === undefined ? `a ${kind}` : `${kind} ${code(name)}`
}
