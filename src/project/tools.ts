// The names of Claude Code's tools.
import { nearest } from '../primitives/phrases.js'

/** `init` lists only the tools that this session has: not those of a laptop, nor some that an agent can be given. */
// prettier-ignore
export const BUILT_IN_TOOLS = [
  'Agent', 'Artifact', 'AskUserQuestion', 'Bash', 'CronCreate', 'CronDelete', 'CronList', 'Edit', 'EnterPlanMode',
  'EnterWorktree', 'ExitPlanMode', 'ExitWorktree', 'Glob', 'Grep', 'KillBash', 'KillShell', 'ListAgents',
  'ListMcpResourcesTool', 'LSP', 'Monitor', 'NotebookEdit', 'OfferChromeSetup', 'PowerShell', 'Projects', 'ProposeGoal',
  'ProposeSkills', 'PushNotification', 'Read', 'ReadMcpResourceDirTool', 'ReadMcpResourceTool', 'ReadNotifications',
  'RefreshMcpTools', 'RemoteTrigger', 'ReportFindings', 'ScheduleWakeup', 'SendMessage', 'ShowOnboardingRolePicker',
  'Skill', 'StructuredOutput', 'Task', 'TaskCreate', 'TaskGet', 'TaskList', 'TaskOutput', 'TaskStop', 'TaskUpdate',
  'TodoWrite', 'ToolSearch', 'WebFetch', 'WebSearch', 'Workflow', 'Write',
]

/** Earlier releases of Claude Code had these, so many working files still name them. */
export const RETIRED_TOOLS = ['BashOutput', 'LS', 'MultiEdit', 'NotebookRead', 'SlashCommand', 'TodoRead']

/** `Task` is the older name of `Agent`. Rules and matchers take either, and `init` lists the older. */
export function canonicalTool(name: string): string {
  return name === 'Task' ? 'Agent' : name
}

/** The names under which a matcher sees a call of this tool. A hook for `Bash` also hears of a monitor's command. */
export function namesForHooks(tool: string): string[] {
  if (canonicalTool(tool) === 'Agent') return ['Agent', 'Task']
  return tool === 'Monitor' ? [tool, 'Bash'] : [tool]
}

/** How the names of an MCP server's tools begin. */
export function toolPrefixOf(server: string): string {
  return `mcp__${server.replace(/[^\w-]/g, '_')}__`
}

export function toolNames({ tools = [] }: { tools?: string[] }): string[] {
  return [...new Set([...BUILT_IN_TOOLS, ...tools])]
}

/** The tool that `typed` is a misspelling of. A name that resembles none may be a newer CLI's. */
export function toolMeantBy(typed: string, tools: string[]): string | undefined {
  return tools.includes(typed) || RETIRED_TOOLS.includes(typed)
    ? undefined
    : nearest(typed, tools, typed.length > 7 ? 2 : 1)
}
