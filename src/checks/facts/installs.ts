// Plugins that an input or the settings ask for, and that are not there.
import type { Place } from '../../primitives/finding.js'

export interface FailedInstall {
  kind: 'marketplace' | 'plugin'
  name: string
  complaint: string
  /** Set where the settings ask for it, and no input. No enabled plugin names a marketplace that `isUnused`. */
  declared?: { at?: Place; isUnused?: boolean }
}

export interface AbsentPlugin {
  id: string
  isInput: boolean
  /** Set where an engineer who has trusted the checkout would not get it either. */
  obstacle?: Obstacle
  at?: Place
}

export type Obstacle =
  | { kind: 'undeclared'; known: string[] }
  | { kind: 'gone'; file: string }
  | { kind: 'renamed'; name: string }
  | { kind: 'unlisted'; listed: string[] }
