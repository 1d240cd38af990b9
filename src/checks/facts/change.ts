// What differs between two commits, two versions of the CLI, or a run and a stored report.
import type { Place } from '../../primitives/finding.js'
import type { Decider } from './rehearsal.js'

// prettier-ignore
export type ItemKind =
  | 'call' | 'deny rule' | 'ask rule' | 'allow rule' | 'rule order' | 'directory' | 'mode' | 'hooks off' | 'guard' | 'hook'
  | 'server' | 'tool' | 'plugin' | 'marketplace' | 'program' | 'setting' | 'variable' | 'granted tool' | 'withheld tool'
  | 'policy' | 'skill' | 'agent' | 'built-in agent' | 'command' | 'context' | 'instructions' | 'code' | 'key' | 'file'
  | 'unloaded' | 'submodule' | 'unfollowed' | 'step' | 'trigger' | 'starters' | 'token' | 'own step'

export type Effect = 'widens' | 'narrows' | 'neutral'

/** What a thing belongs to, where that is not the project itself. */
export interface Parent {
  kind:
    | 'plugin'
    | 'package'
    | 'server'
    | 'skill'
    | 'agent'
    | 'command'
    | 'file'
    | 'step'
    | 'deny rule'
    | 'ask rule'
  name: string
}

/** A part of a thing that differs, with its values where those are safe to show. */
export interface FieldChange {
  name: string
  action: Change['action']
  from?: string
  to?: string
}

export interface Change {
  kind: ItemKind
  name: string
  parent?: Parent
  action: 'added' | 'removed' | 'changed'
  effect: Effect
  /** It counts as widening because we cannot show that it does not. */
  isUncertain?: boolean
  at?: Place
  /** What stood there is gone, so the place is the one that it had before. */
  isAtOldLine?: boolean
  /** Values that are safe to show: a mode, a number, a call's outcome, a version, a former name. */
  from?: string
  to?: string
  fields?: FieldChange[]
  /** For a hook: its event, and the tools or values that it watches. */
  watches?: { event: string; names: string[] }
  /** For code: the commands that reach it, and the script or package where only that part of the file counts. */
  usedBy?: { kind: ItemKind; name: string }[]
  part?: string
  /** Further rules or calls that this row stands for. */
  others?: string[]
  /** The rehearsed calls that it lets through. */
  calls?: string[]
  /** How many tools came or went with a server. */
  toolCount?: number
  /** For a call: what refused it before, or else what decides it now. */
  decider?: Decider
  /** Something that worked no longer loads, or no longer goes through. */
  isLoss?: boolean
  /** Across versions: the first that has it is `first`, or one after `after` where the search was cut short. */
  since?: { after?: string; first: string }
}

/** Something that one side cannot tell. With no name, it is everything of that kind and parent. */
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
  /** Shipped plugins whose loaded files changed while their version did not. */
  staleVersions?: { name: string; version: string; files: string[]; at?: Place }[]
  /** Servers that are declared alike on both sides, and came up in the base. */
  serversUpInBase?: string[]
}

/** A base was wanted, and none was compared. */
export interface MissingBase {
  /** Absent where nothing named one. */
  origin?: BaseOrigin
  cause: string
}

/** Who may let a pull request widen, and whether one of them has. */
export interface Approval {
  /** Logins and roles, without the pull request's author. */
  approvers: string[]
  approvedBy?: string
  /** Approvers whose approval is older than a change to the set-up. */
  outdated: string[]
  /** Why some review, role or commit could not be read. */
  obstacle?: string
}
