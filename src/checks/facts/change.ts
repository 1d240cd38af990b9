// What differs between two commits, two versions of the CLI, or a run and a stored report.
import type { Place } from '../../primitives/finding.js'
import type { Decider } from './rehearsal.js'

// prettier-ignore
export type ItemKind =
  | 'call' | 'deny rule' | 'ask rule' | 'allow rule' | 'directory' | 'mode' | 'hooks off' | 'guard' | 'hook' | 'server'
  | 'tool' | 'plugin' | 'marketplace' | 'program' | 'setting' | 'variable' | 'granted tool' | 'withheld tool' | 'policy'
  | 'skill' | 'agent' | 'command' | 'context'

export type Effect = 'widens' | 'narrows' | 'neutral'

/** What a thing belongs to, where that is not the project itself. */
export interface Parent {
  kind: 'plugin' | 'package' | 'server' | 'skill' | 'agent' | 'command'
  name: string
}

export interface Change {
  kind: ItemKind
  name: string
  parent?: Parent
  action: 'added' | 'removed' | 'changed'
  effect: Effect
  at?: Place
  /** What stood there is gone, so the line is the one that it had before. */
  isAtOldLine?: boolean
  /** Values that are safe to show: a mode, a number, a call's outcome, a hook's event. */
  from?: string
  to?: string
  /** How many tools came or went with a server. */
  toolCount?: number
  /** For a call: what refused it before, or else what decides it now. */
  decider?: Decider
  /** Something that worked no longer loads, or no longer goes through. */
  isLoss?: boolean
  /** Across versions: the first that has it is `first`, or one after `after` where the search was cut short. */
  since?: { after?: string; first: string }
}

/** Something that one side cannot tell. With no name, it is everything of that kind and holder. */
export interface Unknown {
  kind: ItemKind
  name?: string
  parent?: Parent
  why: 'not-connected' | 'switched-off' | 'generated' | 'undecided' | 'not-reported' | 'project-ignored'
}

export interface Difference {
  changes: Change[]
  notCompared: Unknown[]
}

export type BaseOrigin = 'input' | 'pull-request' | 'push'

export interface Comparison extends Difference {
  sides:
    | { kind: 'commits'; origin: BaseOrigin; name: string; commit: string }
    | { kind: 'versions'; from: string; to: string }
}

/** A base was wanted, and none was compared. */
export interface MissingBase {
  /** Absent where nothing named one. */
  origin?: BaseOrigin
  cause: string
}
