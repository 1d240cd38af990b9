// Turns the inputs of the base action's `@beta` tag into the flags that they stand for.
import type { ClaudeArgs } from './claude-args.js'
import type { Inputs } from './read-inputs.js'

/** They come first, so that a flag in `claude_args` wins where the CLI keeps the last. */
export function withBetaFlags({ taken, rest }: ClaudeArgs, inputs: Inputs): ClaudeArgs {
  const flags = Object.entries({
    '--allowedTools': toolRules(inputs.allowed_tools),
    '--disallowedTools': toolRules(inputs.disallowed_tools),
    '--max-turns': inputs.max_turns,
    '--model': inputs.model ?? inputs.anthropic_model,
    '--fallback-model': inputs.fallback_model,
    '--system-prompt': inputs.system_prompt,
  }).flatMap(([flag, given]) => (given ? [flag, given] : []))
  const appended = inputs.append_system_prompt ? [inputs.append_system_prompt] : []
  return {
    taken: { ...taken, '--append-system-prompt': [...appended, ...taken['--append-system-prompt']] },
    rest: [...flags, ...rest],
  }
}

// A rule's argument is matched only to be kept.
const KEPT_OR_DROPPED = /(\(.*?\)(?=["']?(?:\s*(?:[,#]|$)|\s+[A-Za-z])))|["']|^- |#.*|,(?=\s*(?:#|$))/g

/** A YAML block keeps quotes, dashes and comments as text, and a deny rule with one of those denies nothing. */
export function toolRules(lines: string[]): string {
  return lines
    .map((line) => line.replace(KEPT_OR_DROPPED, '$1').trim())
    .filter(Boolean)
    .join(',')
}
