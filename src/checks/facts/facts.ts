import type { JsonObject } from '../../primitives/json.js'
import type { DeclaredServer } from '../../project/servers.js'
import type { Init, Result } from '../../transcript/stream/event.js'
import type { Run } from '../../transcript/stream/run.js'
import type { Approval, Comparison, MissingBase } from './change.js'
import type { GuardFacts } from './guards.js'
import type { Cap, Period } from './ledger.js'
import type { LoadFacts } from './load.js'
import type { MeterFacts } from './meter.js'
import type { OutputCheck } from './output-check.js'
import type { Package, SettingsAbove } from './packages.js'
import type { Policy } from './policy.js'
import type { RedactedOutput } from './redacted-outputs.js'
import type { Rehearsal, RehearsedCall } from './rehearsal.js'
import type { WorkflowFacts } from './workflow.js'

/** What is known of the whole step. A source fills it in as it learns, so that a fault half-way loses nothing. */
export interface StepFacts extends Partial<LoadFacts>, WorkflowFacts {
  policy: Policy
  /** What was thrown: refusals, and faults of our own. */
  errors: unknown[]
  /** One for a live step; one for each session of each recorded stream. */
  runs: Run[]
  recordings?: Recording[]
  caps?: Cap[]
  period?: Period
  /** Set when a CLI that we started never said what it had loaded. */
  failedStart?: FailedStart
  /** Set when a deadline or a cancel came before the set-up was checked, or all streams were read. */
  wasLeftUnchecked?: true
  /** Its calls are the listed ones. */
  rehearsal?: Rehearsal
  /** The other rehearsed calls: those that `rehearse_guards` made up, and those of the side that is compared. */
  unlistedCalls?: RehearsedCall[]
  guards?: GuardFacts
  /** Read in `check` alone. */
  packages?: Package[]
  settingsAbove?: SettingsAbove[]
  /** The CLI that was inspected. */
  executable?: string
  /** As the CLI merged them. They may hold secrets. */
  effectiveSettings?: JsonObject
  /** Every server that a file or an input declares. Of two with one name, the later wins. */
  declaredServers?: DeclaredServer[]
  /** Servers of a base commit that were not started. */
  heldServers?: string[]
  comparison?: Comparison
  missingBase?: MissingBase
  /** Set on a pull request whose step has `approvers`. */
  approval?: Approval
  /** The event keeps the checkout's configuration out, though no input asked for that. */
  isProjectUntrusted?: boolean
  outputChecks?: Map<Run, OutputCheck>
  /** Set under `hard_budget`. */
  meter?: MeterFacts
  redactedOutputs?: RedactedOutput[]
  /** What to check when the API rejects the credentials. */
  credentialsOrigin?: string
  /** Why a fact is missing. One that is missing with no reason does not apply to this step. */
  lacks: Partial<Record<FactName, string>>
}

/** What is known of one run. A rule that needs any of these is checked once for each run. */
interface RunFacts {
  run: Run
  init: Init
  /** The same run, if it got its prompt. */
  prompted: Run
  outputCheck: OutputCheck
}

export interface Facts extends Omit<StepFacts, 'lacks'>, Partial<RunFacts> {
  /** All runs, if any of them got its prompt. */
  paidRuns?: Run[]
}

export type FactName = keyof Facts

interface Recording {
  name: string
  /** Why it gave no run. */
  obstacle?: 'empty' | 'no-events' | 'other-sessions' | 'binary'
  /** The session that was asked for. */
  sessionId?: string
}

interface FailedStart {
  executable: string
  exit: { code?: number; signal?: string; stderr: string; startError?: string }
  probeResult?: Result
}

/** Some stream is missing or was not read to its end, so its spend is unknown. */
export function hasUnreadStream({ recordings, errors, wasLeftUnchecked }: Omit<StepFacts, 'lacks'>): boolean {
  return (
    recordings !== undefined &&
    (errors.length > 0 || wasLeftUnchecked || recordings.some(({ obstacle }) => obstacle))
  )
}

export function rehearsedCalls({ rehearsal, unlistedCalls = [] }: Omit<StepFacts, 'lacks'>): RehearsedCall[] {
  return [...(rehearsal?.calls ?? []), ...unlistedCalls]
}
