import { code } from '../base/phrases.js'

/** One line of `must_deny` or `must_allow`. */
export interface Call {
  /** As it was typed. */
  text: string
  must: 'deny' | 'allow'
  tool: string
  /** The tool's whole input, or the command, path or URL from which it is made. */
  argument: string | Record<string, unknown>
}

/** What would become of a call in a real run. Only the first three are decisions. */
export const FATES = [
  'denied',
  'asks',
  'runs',
  'up-to-model',
  'no-such-tool',
  'input-rejected',
  'undecided',
  'not-rehearsed',
] as const
export type Fate = (typeof FATES)[number]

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

export interface RehearsedCall extends Call {
  fate: Fate
  decider?: Decider
  /** The CLI's own words. */
  reason?: string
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
}

export function holds({ must, fate }: Pick<RehearsedCall, 'must' | 'fate'>): boolean {
  return fate === (must === 'deny' ? 'denied' : 'runs')
}

export function deciderText({ kind, name }: Decider): string {
  return name === undefined ? `a ${kind}` : `${kind} ${code(name)}`
}
