import type { UnparsedFile } from '../../project/workflows/local-files.js'
import type { StepCli } from '../../project/workflows/cli.js'
import type { PromptCall } from '../../project/workflows/prompt-calls.js'
import type { ClaudeStep } from '../../project/workflows/step.js'

/** The workflow steps that run Claude Code, but for this Action's, which check their own inputs. */
export interface ClaudeStepFacts {
  /** The repository's root with a separator at its end, where the steps' paths start. */
  root: string
  steps: CheckedStep[]
  unparsed: UnparsedFile[]
}

export interface CheckedStep extends ClaudeStep {
  cli: StepCli
  /** What its prompt asks for. */
  calls: CheckedCall[]
}

export interface CheckedCall extends PromptCall {
  /** `undecided` where the CLI was asked and did not say. */
  outcome: 'allowed' | 'not-allowed' | 'denied' | 'not-started' | 'unknown' | 'undecided'
  /** The rule that denies it, or the project's rule that would allow it in a trusted workspace. */
  rule?: string
}
