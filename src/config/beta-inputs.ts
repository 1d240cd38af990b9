// The inputs of the base action's `@beta` tag. Most of them stand for a flag of the CLI.
import type { ClaudeArgs } from './claude-args.js'
import type { Input } from './inputs.js'
import type { Inputs } from './read-inputs.js'
import * as value from './values.js'

const LIVE = ['run', 'check'] as const
const turns = value.matching('number', /^0*[1-9]\d*$/, 'a whole number above 0, such as `10`')

// prettier-ignore
export const BETA_INPUTS = {
  allowed_tools: { type: value.lines('rules'), commands: LIVE, description: 'Tools and rules that need no approval, separated by commas or newlines, as `--allowedTools`.' },
  disallowed_tools: { type: value.lines('rules'), commands: LIVE, description: 'Tools and rules to deny, separated by commas or newlines, as `--disallowedTools`.' },
  max_turns: { type: turns, commands: ['run'], description: 'The most turns that the run may take.' },
  model: { type: value.text('name'), commands: LIVE, description: 'The model, by alias or full name.' },
  anthropic_model: { type: value.text('name'), commands: [], description: 'The older name of `model`, which takes precedence.' },
  fallback_model: { type: value.text('name'), commands: ['run'], description: 'The model to use when the first is overloaded or not available.' },
  system_prompt: { type: value.verbatim, commands: LIVE, description: "Replaces Claude Code's system prompt." },
  append_system_prompt: { type: value.verbatim, commands: LIVE, description: 'Is added to the system prompt.' },
  claude_env: { type: { ...value.verbatim, isList: true }, commands: LIVE, description: 'Variables for Claude Code, one `NAME: value` a line. `#` starts a comment line.' },
  experimental_slash_commands_dir: { type: value.text('folder'), commands: LIVE, description: 'A folder of Markdown files to install as commands.' },
} satisfies Record<string, Input>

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
function toolRules(lines: string[]): string {
  return lines
    .map((line) => line.replace(KEPT_OR_DROPPED, '$1').trim())
    .filter(Boolean)
    .join(',')
}
