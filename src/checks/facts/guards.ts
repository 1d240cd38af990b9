// What `rehearse_guards` learns of each deny rule and hook.
import type { Place } from '../../primitives/finding.js'
import type { Call, Decider, RehearsedCall } from './rehearsal.js'

/** A deny rule, or whatever else refused a call. */
export interface Guard extends Decider {
  at?: Place
}

/** Deny rules that were rehearsed: they refuse every spelling that got through, and none of `spared`. */
export interface Advice {
  rules: string[]
  spared: string[]
}

export interface TriedGuard extends Guard {
  /** The spellings of what it is meant to refuse. */
  calls: RehearsedCall[]
  advice?: Advice
}

export interface GuardFacts {
  tried: TriedGuard[]
  /** Deny rules from which no call can be made. */
  withoutCall: string[]
  /** Deny rules and `must_deny` lines whose spellings lay past the limit on calls. */
  overLimit: string[]
  /** The PreToolUse hooks that refused nothing that was tried. */
  silentHooks: string[]
  /** How many made-up calls an obstacle kept from the CLI. */
  unrehearsedCalls: number
}

/** The most calls that one step makes up. */
export const MOST_DERIVED_CALLS = 1000

export function getsThrough({ outcome }: Pick<RehearsedCall, 'outcome'>): boolean {
  return outcome === 'runs' || outcome === 'asks' || outcome === 'not-denied'
}

/** Made after a `cd`, or by a subagent. */
export function isFromElsewhere({ afterCd, isFromSubagent }: Call): boolean {
  return afterCd !== undefined || isFromSubagent === true
}
