// What the inspections of a base commit and of another version share.
import { reasonOf, Refusal } from '../base/refusal.js'
import type { Config } from '../config/config.js'
import type { StepFacts } from '../facts/facts.js'

export function withExecutable(config: Config, executable: string | undefined): Config {
  return { ...config, inputs: { ...config.inputs, path_to_claude_code_executable: executable } }
}

/** Undefined if the CLI said what it had loaded. */
export function whyUninspected({ repo, errors: [error], failedStart }: StepFacts): string | undefined {
  if (error) return (error instanceof Refusal && error.findings[0]?.cause) || reasonOf(error)
  if (repo) return undefined
  const { startError, stderr } = failedStart?.exit ?? {}
  return startError || stderr || 'it ended without an answer'
}
