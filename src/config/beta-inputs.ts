// The inputs of the base action's `@beta` tag. Most of them stand for a flag of the CLI.
import * as value from './values.js'

const LIVE = ['run', 'check'] as const
const RUN = ['run'] as const
const ACTION_ONLY = [] as const
const turns = value.matching('number', /^0*[1-9]\d*$/, 'a whole number above 0, such as `10`')

// prettier-ignore
export const BETA_INPUTS = {
  allowed_tools: { type: value.lines('rules'), commands: LIVE, description: 'Tools and rules that need no approval, separated by commas or newlines, as `--allowedTools`.' },
  disallowed_tools: { type: value.lines('rules'), commands: LIVE, description: 'Tools and rules to deny, separated by commas or newlines, as `--disallowedTools`.' },
  max_turns: { type: turns, commands: RUN, description: 'The most turns that the run may take.' },
  model: { type: value.text('name'), commands: LIVE, description: 'The model, by alias or full name.' },
  anthropic_model: { type: value.text('name'), commands: ACTION_ONLY, description: 'The older name of `model`, which takes precedence.' },
  fallback_model: { type: value.text('name'), commands: RUN, description: 'The model to use when the first is overloaded or not available.' },
  system_prompt: { type: value.verbatim, commands: LIVE, description: "Replaces Claude Code's system prompt." },
  append_system_prompt: { type: value.verbatim, commands: LIVE, description: 'Is added to the system prompt.' },
  claude_env: { type: { ...value.verbatim, isList: true as const }, commands: LIVE, description: 'Variables for Claude Code, one `NAME: value` a line. `#` starts a comment line.' },
  experimental_slash_commands_dir: { type: value.text('folder'), commands: LIVE, description: 'A folder of Markdown files to install as commands.' },
}
