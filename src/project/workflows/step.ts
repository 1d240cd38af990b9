// A step of a workflow that runs Claude Code.
import type { Place } from '../../primitives/finding.js'
import type { StepCli } from './cli.js'
import type { ActionKind, Version } from './releases.js'
import type { Written } from './written.js'

export interface ClaudeStep {
  kind: ActionKind | 'headless-gate' | 'script'
  /** The line of its `uses` or `run`. Every path here starts at the repository's root. */
  at: Place
  pin?: Pin
  /** The workflow that starts it, or a composite action that none of the workflows calls. */
  workflow: string
  /** The job of that workflow. */
  job?: string
  id?: string
  name?: string
  /** Among the steps of its job or composite action, from 1. */
  position: number
  /** Tells it from the other steps of `workflow`, and stays the same when unrelated steps come and go. */
  key: string
  /** The files that lead to it, and those that it names as settings, MCP config or prompt, present or not. */
  files: string[]
  /** Its `with`, by the names in lower case, as the runner matches them. */
  inputs: Map<string, Written>
  /** The events of `workflow`. The value of each is its filters, or null. */
  triggers: Map<string, Written>
  /** The innermost `permissions`. Absent where none is set, so that the repository's default applies. */
  permissions?: Written
  /** From `workflow` down to the step itself, with each caller on the way. */
  scopes: Scope[]
  /** The `run` text, or the shell script that it starts. */
  script?: Written
  /** Absent for this Action, whose inputs are left as written. */
  cli?: StepCli
}

interface Pin {
  /** What stands before the `@`. */
  action: string
  ref: string
  /** Another owner's copy of one of Anthropic's actions, which may do anything differently. */
  isFork: boolean
  /** Absent where the pin does not tell, for a fork, and for this Action. */
  version?: Version
}

export interface Scope {
  kind: 'workflow' | 'job' | 'action' | 'step'
  /** A file's path, a job's id, or a step's id or name. Empty for a step that has neither. */
  name: string
  at: Place
  /** All its keys but `jobs`, `steps` and `runs`: `on`, `if`, `needs`, `env`, `runs-on`, a caller's `with`, and so on. */
  keys: Map<string, Written>
}
