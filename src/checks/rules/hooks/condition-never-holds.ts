import { code } from '../../../primitives/phrases.js'
import { describeChange } from '../../../primitives/repair.js'
import { hookEvent } from '../../../project/hook-events.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import { firesFor } from '../../../project/matcher.js'
import { parseRule } from '../../../project/permission-rule.js'
import { toolMeantBy, toolNames } from '../../../project/tools.js'
import type { Server } from '../../facts/load.js'
import { toolMissOf } from '../../facts/server-tools.js'
import { serversOf } from '../../facts/servers.js'
import { defineRulePair } from '../rule-pair.js'
import {
  isSeveralRules,
  rewrite,
  specifierMistake,
  withoutBraces,
  type RuleMistake,
} from '../settings/specifiers.js'
import { changeFields } from './edits.js'

export const conditionNeverHolds = defineRulePair({
  name: 'condition-never-holds',
  projectGate: 'hooks',
  level: 'broken',
  hasRepair: true,
  doc: 'A hook’s `if` can never match, so the hook never runs. It takes exactly one permission rule, such as `Bash(git push *)`, for one tool that the matcher lets through. It works only on events about a tool.',
  needs: ['init'],
  *check({ hooks }, facts) {
    const [tools, servers] = [toolNames(facts.init), serversOf(facts)]
    for (const hook of hooks) {
      const { condition, event } = hook
      const mistake = condition && mistakeIn(condition, hook, tools, servers)
      if (!mistake) continue
      const { meant: [meant, another] = [], ...words } = mistake
      yield {
        subject: condition,
        detail: event,
        title: `The hook’s \`if\` ${code(condition)} never matches`,
        ...words,
        at: hook.placeOf('if'),
        repair:
          meant && !another ? changeFields(hook, describeChange(condition, meant), { if: meant }) : undefined,
      }
    }
  },
})

function mistakeIn(
  condition: string,
  hook: DeclaredHook,
  tools: string[],
  servers: Server[],
): RuleMistake | undefined {
  const { event } = hook
  if (hookEvent(event)?.matches !== 'tool')
    return {
      cause: `${code(event)} is not an event of a tool call`,
      fix: 'Remove `if`, and test in the script.',
    }
  const trimmed = condition.trim().replace(/^([A-Z]\w+)\s+\(/, '$1(')
  if (isSeveralRules(trimmed))
    return { cause: 'it takes one rule, not several', fix: 'Give each rule a hook of its own.' }
  if (!trimmed) return { cause: 'it is blank', fix: 'Remove `if`.' }
  if (trimmed !== condition) return rewrite('it has a stray space', trimmed)
  const { tool, pattern: target } = parseRule(condition)
  if (/^mcp__(?!.+__.)[\w-]+$|^[\w.-]*\*$/.test(tool) && !/^[a-z]+\.?\*$/.test(tool))
    return {
      cause: 'it takes the whole name of one tool',
      fix: 'Choose the tools in `matcher`, and remove `if`.',
    }
  if (!/^[\w-]+$/.test(tool)) return notARule(condition)
  return (
    nameMistake(condition, tool, tools, servers) ??
    (target ? targetMistake(condition, tool, target) : undefined) ??
    matcherMistake(tool, hook, tools)
  )
}

function notARule(condition: string): RuleMistake {
  const isCommand = /^[a-z][\w-]*( [^()=]*|\*|:\*)$/.test(condition)
  return {
    cause: 'it is not a permission rule',
    fix: isCommand
      ? `Write it as ${code(`Bash(${condition})`)}.`
      : 'Write one rule, such as `Bash(git push *)`, or test in the script.',
  }
}

function nameMistake(
  condition: string,
  tool: string,
  tools: string[],
  servers: Server[],
): RuleMistake | undefined {
  const isRespelt = (meant?: string): boolean => meant?.toLowerCase() === tool.toLowerCase()
  const miss = tool.startsWith('mcp__') ? toolMissOf(tool, servers) : undefined
  const meant = tool.startsWith('mcp__') ? miss?.meant : toolMeantBy(tool, tools)
  const correction = meant && condition.replace(tool, meant)
  if (correction && isRespelt(meant)) return rewrite('tool names are case-sensitive', correction)
  if (!correction && !miss) return undefined
  const cause = miss ? `the server ${code(miss.server)} has no such tool` : `there is no tool ${code(tool)}`
  if (correction && miss?.isRespelling) return rewrite(cause, correction)
  return {
    cause,
    fix: `Correct the name.${correction ? ` Did you mean ${code(correction)}?` : ''}`,
    level: 'warn',
  }
}

function targetMistake(condition: string, tool: string, target: string): RuleMistake | undefined {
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
  return specifierMistake(condition)
}

function matcherMistake(
  tool: string,
  { matcher, watches }: DeclaredHook,
  tools: string[],
): RuleMistake | undefined {
  // A matcher that matches no tool is reported by another rule.
  if (!matcher || !tools.includes(tool) || !tools.some((name) => firesFor(watches, name))) return undefined
  if (firesFor(watches, tool) || (tool === 'Bash' && firesFor(watches, 'Monitor'))) return undefined
  return {
    cause: `it is about ${code(tool)}, and the matcher ${code(matcher)} lets no such call through`,
    fix: 'Name the same tool in both. Unlike a deny rule, an `if` for `Edit` does not cover `Write`.',
  }
}
