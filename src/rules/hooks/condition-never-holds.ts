import { code } from '../../base/phrases.js'
import { describeChange } from '../../base/repair.js'
import type { Server } from '../../facts/load.js'
import { toolMissOf } from '../../facts/server-tools.js'
import { serversOf } from '../../facts/servers.js'
import { toolMeantBy, toolNames } from '../../facts/tool-names.js'
import { isMatcherFor } from '../../guards/matcher.js'
import type { DeclaredHook } from '../../repo/hooks.js'
import {
  isSeveralRules,
  partsOf,
  rewrite,
  specifierSlip,
  withoutBraces,
  type RuleSlip,
} from '../settings/specifiers.js'
import { defineTwins } from '../twins.js'
import { changeFields } from './edits.js'
import { TOOL_EVENTS } from './matchers.js'

type Slip = RuleSlip & { level?: 'warn' }

/** A hook for one of these also runs for the other. */
const ALIASES: Record<string, string> = { Agent: 'Task', Task: 'Agent', Bash: 'Monitor' }

export const conditionNeverHolds = defineTwins({
  name: 'condition-never-holds',
  projectGate: 'hooks',
  level: 'broken',
  hasRepair: true,
  doc: 'A hook’s `if` can never hold, so the hook never runs. It takes exactly one permission rule, such as `Bash(git push *)`, for one tool that the matcher lets through. It works only on events about a tool.',
  needs: ['init'],
  *check({ hooks }, facts) {
    const [tools, servers] = [toolNames(facts.init), serversOf(facts)]
    for (const hook of hooks) {
      const { condition, event } = hook
      const slip = condition && slipIn(condition, hook, tools, servers)
      if (!slip) continue
      const { meant: [meant, another] = [], ...words } = slip
      yield {
        subject: condition,
        detail: event,
        title: `The hook’s \`if\` ${code(condition)} never holds`,
        ...words,
        at: hook.placeOf('if'),
        repair:
          meant && !another ? changeFields(hook, describeChange(condition, meant), { if: meant }) : undefined,
      }
    }
  },
})

function slipIn(
  condition: string,
  { event, matcher }: DeclaredHook,
  tools: string[],
  servers: Server[],
): Slip | undefined {
  if (!TOOL_EVENTS.includes(event))
    return { cause: `${code(event)} is not about a tool`, fix: 'Remove `if`, and test in the script.' }
  const trimmed = condition.trim().replace(/^([A-Z]\w+)\s+\(/, '$1(')
  if (isSeveralRules(trimmed))
    return { cause: 'it takes one rule, not several', fix: 'Give each rule a hook of its own.' }
  if (!trimmed) return { cause: 'it is blank', fix: 'Remove `if`.' }
  if (trimmed !== condition) return rewrite('it has a stray space', trimmed)
  const { tool, target } = partsOf(condition)
  if (/^mcp__(?!.+__.)[\w-]+$|^[\w.-]*\*$/.test(tool) && !/^[a-z]+\.?\*$/.test(tool))
    return {
      cause: 'it takes the whole name of one tool',
      fix: 'Choose the tools in `matcher`, and remove `if`.',
    }
  if (!/^[\w-]+$/.test(tool)) return notARule(condition)
  return (
    nameSlip(condition, tool, tools, servers) ??
    (target ? targetSlip(condition, tool, target) : undefined) ??
    matcherSlip(tool, matcher, tools)
  )
}

function notARule(condition: string): Slip {
  const isCommand = /^[a-z][\w-]*( [^()=]*|\*|:\*)$/.test(condition)
  return {
    cause: 'it is no permission rule',
    fix: isCommand
      ? `Write it as ${code(`Bash(${condition})`)}.`
      : 'Write one rule, such as `Bash(git push *)`, or test in the script.',
  }
}

function nameSlip(condition: string, tool: string, tools: string[], servers: Server[]): Slip | undefined {
  const isRespelt = (meant?: string): boolean => meant?.toLowerCase() === tool.toLowerCase()
  const miss = tool.startsWith('mcp__') ? toolMissOf(tool, servers) : undefined
  const meant = tool.startsWith('mcp__') ? miss?.meant : toolMeantBy(tool, tools)
  const mended = meant && condition.replace(tool, meant)
  if (mended && isRespelt(meant)) return rewrite('tool names are case-sensitive', mended)
  if (!mended && !miss) return undefined
  const cause = miss ? `the server ${code(miss.server)} has no such tool` : `there is no tool ${code(tool)}`
  if (mended && miss?.isRespelling) return rewrite(cause, mended)
  return { cause, fix: `Correct the name.${mended ? ` Did you mean ${code(mended)}?` : ''}`, level: 'warn' }
}

function targetSlip(condition: string, tool: string, target: string): Slip | undefined {
  const several = withoutBraces(condition)
  if (['Read', 'Edit', 'Write'].includes(tool) && several.length > 1)
    return { cause: 'braces are read as part of one name', fix: 'Give each name a hook of its own.' }
  // A `|` may be meant as a pipe, but hardly between two commands of one program.
  if (tool === 'Bash' && /^(\w+) [^|]*\*\s*\|\s*\1 /.test(target))
    return {
      cause: '`|` does not mean “or” here',
      fix: 'Give each command a hook of its own.',
      level: 'warn',
    }
  return specifierSlip(condition)
}

function matcherSlip(tool: string, matcher: string | undefined, tools: string[]): Slip | undefined {
  // A matcher that lets nothing through has a finding of its own.
  if (!matcher || !tools.includes(tool) || !tools.some((name) => isMatcherFor(matcher, name)))
    return undefined
  if (isMatcherFor(matcher, tool) || isMatcherFor(matcher, ALIASES[tool] ?? tool)) return undefined
  return {
    cause: `it is about ${code(tool)}, and the matcher ${code(matcher)} lets no such call through`,
    fix: 'Name the same tool in both. Unlike a deny rule, an `if` for `Edit` does not cover `Write`.',
  }
}
