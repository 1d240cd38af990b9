import { nearest } from '../base/phrases.js'
import type { Init } from '../stream/event.js'

/** `init` lists only the tools that this session has, and leaves out some that an agent can be given. */
// prettier-ignore
export const BUILT_IN_TOOLS = [
  'Agent', 'AskUserQuestion', 'Bash', 'CronCreate', 'CronDelete', 'CronList', 'Edit', 'EnterPlanMode', 'EnterWorktree',
  'ExitPlanMode', 'ExitWorktree', 'Glob', 'Grep', 'KillBash', 'KillShell', 'ListMcpResourcesTool', 'LSP', 'Monitor',
  'NotebookEdit', 'PowerShell', 'Read', 'ReadMcpResourceTool', 'SendMessage', 'Skill', 'StructuredOutput', 'Task',
  'TaskCreate', 'TaskGet', 'TaskList', 'TaskOutput', 'TaskStop', 'TaskUpdate', 'TodoWrite', 'ToolSearch', 'WebFetch',
  'WebSearch', 'Write',
]

/** Earlier releases had these, so many sound files still name them. */
export const RETIRED_TOOLS = ['BashOutput', 'LS', 'MultiEdit', 'NotebookRead', 'SlashCommand', 'TodoRead']

export function toolNames({ tools = [] }: Init): string[] {
  return [...new Set([...BUILT_IN_TOOLS, ...tools])]
}

/** The tool that a name is a slip for. A name that is far from all of them may be a newer CLI's. */
export function toolMeantBy(typed: string, tools: string[]): string | undefined {
  return tools.includes(typed) || RETIRED_TOOLS.includes(typed)
    ? undefined
    : nearest(typed, tools, typed.length > 7 ? 2 : 1)
}
