import picomatch from 'picomatch'
import { code } from '../../../primitives/phrases.js'
import { parseRule } from '../../../project/permission-rule.js'
import { toolMeantBy, toolNames } from '../../../project/tools.js'
import type { Settings } from '../../facts/load.js'
import { defineRule } from '../rule.js'
import { replaceRule } from './rule-edits.js'
import {
  backslashMistake,
  isSeveralRules,
  NOT_TRIMMED,
  rewrite,
  spacingMistake,
  specifierMistake,
  withoutBraces,
  type RuleMistake,
} from './specifiers.js'

/** A path that starts with one of these was most likely meant to be absolute. */
const MACHINE_PATH = /^\/(home|Users|root|etc|var|usr|proc|opt|mnt)\//
/** Only these are repaired: a project may yet get a folder such as `var`. */
const SURELY_MACHINE_PATH = /^\/(home|Users|root|etc|proc)\//

export const ruleHasNoEffect = defineRule({
  id: 'settings/rule-has-no-effect',
  level: 'broken',
  hasRepair: true,
  doc: 'A deny or ask rule stops nothing, because of how it is written. The mistakes are: a misspelt tool; a stray space, as in `Bash(rm :*)`; `Write(path)` or `Grep(path)`, where only `Edit(path)` and `Read(path)` are checked; a parameter’s name, as in `Bash(command:rm *)`; `:*` before the end, or a `*` before a final `:*`; two rules in one; a variable; a list in braces; and an absolute path with one slash, where it needs `//`. One slash starts at the project, so `Read(/secrets/**)` is fine. A path with backslashes only warns, since it may work on Windows.',
  needs: ['settings', 'init'],
  *check({ settings, init }) {
    const mistakeIn = mistakeFinder(settings, toolNames(init))
    for (const guard of settings.guards) {
      const { list, rule: subject, at } = guard
      const mistake = mistakeIn(subject, list)
      if (!mistake) continue
      const { meant, ...words } = mistake
      const title = `The ${list} rule ${code(subject)} has no effect`
      yield { subject, detail: list, title, ...words, at, repair: replaceRule(guard, meant) }
    }
  },
})

/** The deny and ask rules that stop nothing, also where another rule does their work. */
export function rulesWithoutEffect(settings: Settings, tools: string[]): Set<string> {
  const mistakeIn = mistakeFinder(settings, tools)
  const mistaken = settings.guards.flatMap(({ list, rule }) =>
    (mistakeIn(rule, list) ?? patternMistake(rule)) ? rule : [],
  )
  return new Set([...mistaken, ...settings.unknownToolRules, ...settings.unmatchedPathRules])
}

export function hasStraySpace(tool: string, tools: string[]): boolean {
  return tool !== tool.trim() && (tools.includes(tool.trim()) || tool.trim().startsWith('mcp__'))
}

function patternMistake(rule: string): RuleMistake | undefined {
  return specifierMistake(rule) ?? spacingMistake(rule) ?? backslashMistake(rule)
}

function mistakeFinder(
  settings: Settings,
  tools: string[],
): (rule: string, list: string) => RuleMistake | undefined {
  const unknown = new Set(settings.unknownToolRules)
  const unmatched = new Set(settings.unmatchedPathRules)
  const braced = new Set(settings.bracedRules)
  const inProject = new Set(settings.projectPathRules)
  const denied = new Set(settings.guards.flatMap(({ list, rule }) => (list === 'deny' ? rule : [])))
  const isCovered = coverageOf(settings)
  return (rule, list) => {
    const { tool, pattern: target } = parseRule(rule)
    if (hasStraySpace(tool, tools))
      return rewrite(
        NOT_TRIMMED,
        rule.replace(tool, () => tool.trim()),
      )
    const meant = unknown.has(rule) || unknown.has(tool) ? toolMeantBy(tool, tools) : undefined
    if (meant) {
      const mistake = rewrite(`there is no tool ${code(tool)}`, rule.replace(tool, meant))
      return meant.toLowerCase() === tool.toLowerCase() ? mistake : { ...mistake, meant: undefined }
    }
    if (!target) return undefined
    if (isSeveralRules(rule))
      return { cause: 'it is read as one rule', fix: 'Give each rule an entry of its own in the list.' }
    const mistake = patternMistake(rule)
    if (mistake) {
      // Another rule may do its work.
      const [start] = /^[^:]*/.exec(target) ?? []
      const others = [tool, `${tool}(${start}:*)`, `${tool}(${start} *)`, ...(mistake.meant ?? [])]
      return others.some((other) => other !== rule && denied.has(other)) ? undefined : mistake
    }
    // The CLI does not warn of `Grep(path)`.
    if (unmatched.has(rule) || (tool === 'Grep' && !/^\*$|^[\w-]+\s*:/.test(target))) {
      const checked = tool === 'Glob' || tool === 'Grep' ? 'Read' : 'Edit'
      if (isCovered(checked, target, list)) return undefined
      const mistake = rewrite(
        `only ${code(checked)} rules are matched against such paths`,
        `${checked}(${target})`,
      )
      // Whoever denies a search may not want to deny reading.
      return checked === 'Edit' ? mistake : { ...mistake, meant: undefined }
    }
    if (braced.has(rule) && /\{.*,.*\}/.test(target)) {
      const isPlainList = /^[^{}]*\{[^{}]*\}[^{}]*$/.test(target)
      const cause = 'braces are read as part of one name'
      return {
        cause,
        fix: 'Write one rule for each name.',
        meant: isPlainList ? withoutBraces(rule) : undefined,
      }
    }
    if ((tool !== 'Read' && tool !== 'Edit') || !MACHINE_PATH.test(target) || inProject.has(rule))
      return undefined
    const rooted = rewrite('a path with one slash starts at the project', `${tool}(/${target})`)
    return SURELY_MACHINE_PATH.test(target) ? rooted : { ...rooted, meant: undefined }
  }
}

/** Whether a rule for `tool`, in that list or in `deny`, covers a path. */
function coverageOf({ guards }: Settings): (tool: string, target: string, list: string) => boolean {
  const bare = (text: string): string => text.replace(/^\.?\/(?!\/)/, '')
  const written = new Set(guards.map(({ list, rule }) => `${list} ${rule.replace(/\(\.?\/(?!\/)/, '(')}`))
  const matchers = new Map<string, (target: string) => boolean>()
  const matcherFor = (list: string, tool: string): ((target: string) => boolean) => {
    const patterns = guards.flatMap((guard) => {
      const { tool: own, pattern: target = '**' } = parseRule(guard.rule)
      const pattern = bare(target) || '**'
      const applies = own === tool && [list, 'deny'].includes(guard.list) && !pattern.startsWith('!')
      return applies ? [pattern, `${pattern.replace(/\/$/, '')}/**`, `**/${pattern}`] : []
    })
    return patterns.includes('**') ? () => true : picomatch(patterns, { dot: true })
  }
  return (tool, target, list) => {
    if ([list, 'deny'].some((each) => written.has(`${each} ${tool}(${bare(target)})`))) return true
    const matches = matchers.get(list + tool) ?? matcherFor(list, tool)
    matchers.set(list + tool, matches)
    return matches(bare(target))
  }
}
