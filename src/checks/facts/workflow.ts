import type { ClaudeStepFacts } from './claude-steps.js'

/** What the workflow gave the step, and what had no effect. */
export interface UnusedInputs {
  unknown: { name: string; nearest: string }[]
  /** The numbers of the lines of `claude_env` that set nothing. */
  envLines: number[]
}

export interface WorkflowFacts {
  /** Read in `check` alone, and absent where no workflow runs Claude Code. */
  claudeSteps?: ClaudeStepFacts
  unusedInputs?: UnusedInputs
  /** Inputs about spending, given to a mode that does not use them, with the modes that do. */
  idleSpendInputs?: { name: string; modes: string[] }[]
  /** Something deleted the step's files while it still needed them. */
  removedFiles?: 'restored' | 'lost'
  /** The disk of the CLI's own folder had no room when the CLI ended. */
  isDiskFull?: boolean
  /** What the system said when the transcript could not be written. */
  writeError?: string
}
