// How `--help` groups and lays out the options.
import { Help, type HelpConfiguration } from 'commander'
import { INPUT_ROWS, type Command, type Input, type InputName } from '../../config/inputs.js'
import { flag } from '../../config/values.js'
import { withFlagNames } from './flag-names.js'

const MOST_COLUMNS = 100
/** An option that is longer gets a line of its own. */
const OPTION_COLUMNS = 32

export const OUTPUT_GROUP = 'Output:'
const CLAUDE_GROUP = 'Claude Code:'
const LIMITS_GROUP = 'Limits:'

/** Each heading starts at this row of the table of inputs and lasts until the next, so a new input joins its neighbours. */
const GROUP_STARTS: Partial<Record<InputName, string>> = {
  prompt: 'Prompt:',
  claude_args: CLAUDE_GROUP,
  plugin_dirs: 'Plugins and MCP servers:',
  must_deny: 'Tool calls and trust:',
  base_ref: 'Comparing with a branch or a version:',
  max_cost_usd: LIMITS_GROUP,
  json_schema: 'Structured output:',
  warn_only: 'What fails and what only warns:',
  spend_days: OUTPUT_GROUP,
  claude_version: CLAUDE_GROUP,
  anthropic_api_key: 'Credentials:',
  allowed_tools: CLAUDE_GROUP,
}

export function groupOf(input: InputName): string {
  const rowsSoFar = INPUT_ROWS.slice(0, INPUT_ROWS.findIndex(([name]) => name === input) + 1)
  return rowsSoFar.map(([name]) => GROUP_STARTS[name]).findLast(Boolean) ?? CLAUDE_GROUP
}

export function helpFor({ type, description, default: fallback }: Input, command: Command): string {
  const own = description.replace(/^For `\w+`: (.)/, (_, first: string) => first.toUpperCase())
  return [
    withFlagNames(own, command).replace(/ Default: off\.$/, ''),
    type.isList && 'May be repeated.',
    fallback && !(type === flag && fallback === 'false') && `Default: ${fallback}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export const HELP_LAYOUT: HelpConfiguration = {
  prepareContext(this: Help, { helpWidth = MOST_COLUMNS }) {
    this.helpWidth = Math.min(helpWidth, MOST_COLUMNS)
  },
  minWidthToWrap: 20,
  padWidth: (command, helper) =>
    Math.min(Help.prototype.padWidth.call(helper, command, helper), OPTION_COLUMNS),
  // A switch also takes `true` or `false`, which only a script or an override of the policy file needs.
  optionTerm: ({ flags }) => flags.replace(` <${flag.placeholder}>`, ''),
  formatItem(term, width, description, helper) {
    const item = (shown: string): string =>
      Help.prototype.formatItem.call(helper, shown, width, description, helper)
    return term.length > width ? `  ${term}\n${item('')}` : item(term)
  },
}
