import type { StepFacts } from '../../checks/facts/facts.js'
import type { Call } from '../../checks/facts/rehearsal.js'
import type { Config } from '../../config/config.js'
import type { Environment } from '../../config/credentials.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import type { Line } from '../../transcript/stream/line.js'
import type { Run } from '../../transcript/stream/run.js'

/** What the Action or the command provides. */
export interface Host {
  env: Environment
  workspace: string
  /** Made when the CLI starts and deleted when it ends. Its name must be unique. */
  privateFolder: string
  sessionsFolder: string
  /** Where the hard budget keeps its total, for a post step to find. */
  spendFile?: string
  toolCache: string
  cancelled: AbortSignal
  /** Fires with an error of ours that nothing caught. */
  crashed?: AbortSignal
  /** Takes lines that are already safe to print. */
  print(lines: string[]): void
  fetchIdentityToken?(audience: string): Promise<string>
}

export interface Sink {
  /** `run` is the run that the event added to. */
  add(line: Line, run: Run | undefined): void
  /** Set while the disk is behind; a source waits for it before it reads on. */
  backlog(): Promise<void> | undefined
  log(line: string): void
}

export interface SourceContext {
  config: Config
  host: Host
  redactor: Redactor
  sink: Sink
  facts: StepFacts
  /** Fires with `cancelled`, `deadline` or `fault` as its reason. */
  halted: AbortSignal
  /** The calls of the side that this one is compared with. They are rehearsed too, and make no finding. */
  furtherCalls?: Call[]
  /** Nobody will read this side's advice on guards. */
  skipsAdvice?: boolean
}

/** Where events come from: a live CLI, recorded files, or a file that is still growing. */
export type Source = (context: SourceContext) => Promise<void>
