// How the CLI reads a matcher: a plain list of words matches whole names, and anything else is a regular expression.
import type { Finding } from '../../base/finding.js'
import { groupBy } from '../../base/groups.js'
import { code } from '../../base/phrases.js'
import { describeChange, type Repair } from '../../base/repair.js'
import { toolMeantBy, toolNames } from '../../facts/tool-names.js'
import { isMatcherFor } from '../../guards/matcher.js'
import type { DeclaredHook } from '../../repo/hooks.js'
import type { Owner } from '../../repo/owner.js'
import type { With } from '../rule.js'
import { partsOf, specifierSlip } from '../settings/specifiers.js'
import { changeHooks } from './edits.js'
import { serverMiss, type Miss } from './server-matchers.js'

export const TOOL_EVENTS = [
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
  'PermissionRequest',
  'PermissionDenied',
]
const OTHER_VALUES: Record<string, string[]> = {
  SessionStart: ['startup', 'resume', 'clear', 'compact', 'fork'],
  SessionEnd: ['clear', 'resume', 'logout', 'prompt_input_exit', 'bypass_permissions_disabled', 'other'],
  Setup: ['init', 'maintenance'],
  PreCompact: ['manual', 'auto'],
  PostCompact: ['manual', 'auto'],
}
const AGENT_EVENTS = ['SubagentStart', 'SubagentStop']
const WORD_LIST = /^[\w|, -]+$/

export function* matcherFindings(owner: Owner, facts: With<'init'>, isCertain: boolean): Generator<Finding> {
  const groups = groupBy(owner.hooks, ({ file, path }) => JSON.stringify([file, path.slice(0, -2)]))
  for (const hooks of groups.values()) {
    const [first] = hooks
    if (!first?.matcher?.trim() || first.matcher === '*') continue
    const { event, matcher } = first
    const miss = missOf(event, matcher, owner, facts)
    if (miss?.isCertain !== isCertain) continue
    yield {
      subject: matcher,
      detail: event,
      title: `The ${event} matcher ${code(matcher)} ${isCertain ? 'never fires' : 'may miss what it is meant for'}`,
      cause: miss.cause,
      fix: miss.fix,
      at: first.placeOf('matcher'),
      repair: repairOf(first, hooks, miss),
    }
  }
}

function missOf(event: string, matcher: string, owner: Owner, facts: With<'init'>): Miss | undefined {
  if (AGENT_EVENTS.includes(event)) return agentMiss(matcher, owner, facts.offered?.choices.agent ?? [])
  const isForTools = TOOL_EVENTS.includes(event)
  const names = isForTools ? toolNames(facts.init) : OTHER_VALUES[event]
  if (!names) return undefined
  return (
    (isForTools ? serverMiss(matcher, owner, facts) : undefined) ??
    (WORD_LIST.test(matcher) ? wordsMiss : patternMiss)(matcher, names)
  )
}

function repairOf(
  first: DeclaredHook,
  hooks: DeclaredHook[],
  { meant, condition }: Miss,
): Repair | undefined {
  const { matcher = '', path } = first
  if (!meant || (condition && hooks.some((hook) => 'if' in hook.entry))) return undefined
  return changeHooks(
    hooks,
    describeChange(matcher, meant) + (condition ? `, with ${code(`"if": "${condition}"`)}` : ''),
    [
      { path: [...path.slice(0, -2), 'matcher'], from: matcher, to: meant },
      ...(condition ? hooks.map((hook) => ({ path: [...hook.path, 'if'], to: condition })) : []),
    ],
  )
}

function wordsMiss(matcher: string, names: string[]): Miss | undefined {
  const words = wordsIn(matcher)
  const isCertain = !words.some((word) => names.includes(word) || /^mcp__.+__./.test(word))
  for (const word of words.filter((each) => !names.includes(each))) {
    if (/^mcp__(?!.+__.)/.test(word)) {
      // The matcher becomes a pattern, in which the other words would match parts of names too.
      const meant =
        words.length === 1 && /^mcp__[^_]/.test(word) ? `${word.replace(/_+$/, '')}__.*` : undefined
      const fix = `Write ${code(`${word.replace(/_+$/, '')}__.*`)}.`
      return { cause: 'a plain name must be a whole tool’s name, not a server’s', fix, isCertain, meant }
    }
    const parts = word.split(/ +/)
    if (parts.length > 1 && parts.some((part) => names.includes(part)))
      return {
        cause: 'a matcher sees only a name, and a space does not separate two',
        fix: 'Separate names with `|`. Test a command with `if`.',
        isCertain,
        meant: parts.every((part) => names.includes(part))
          ? matcher.replace(word, parts.join('|'))
          : undefined,
      }
    const tool = word.startsWith('mcp__') ? undefined : toolMeantBy(word, names)
    if (!tool || words.includes(tool)) continue
    if (tool.toLowerCase() !== word.toLowerCase())
      return { cause: `nothing is called ${code(word)}`, fix: `Write ${code(tool)}.`, isCertain }
    const meant = inRightCase(matcher, names)
    return { cause: 'matchers are case-sensitive', fix: `Write ${code(meant)}.`, isCertain, meant }
  }
  return isCertain ? unknown(names) : undefined
}

function patternMiss(matcher: string, names: string[]): Miss | undefined {
  const matching = (flags: string): string[] => names.filter((name) => patternOf(matcher, flags)?.test(name))
  if (matching('').length > 0) return undefined
  const [, tool = ''] = /(?:^|\|)\s*(\w+)\\?\(.*\)/.exec(inRightCase(matcher, names)) ?? []
  if (names.includes(tool)) return ruleMiss(matcher.trim(), tool)
  if (!patternOf(matcher, ''))
    return {
      cause: 'it is no valid regular expression',
      fix: 'Match names, such as `Edit|Write`, or use `*` for all.',
      isCertain: true,
    }
  if (/mcp|__/.test(matcher)) return undefined
  const [name] = matching('i')
  if (!name) return unknown(names)
  const respelt = inRightCase(matcher, names)
  const meant = isMatcherFor(respelt, name) ? respelt : undefined
  return {
    cause: 'matchers are case-sensitive',
    fix: meant ? `Write ${code(meant)}.` : `Match ${code(name)}.`,
    isCertain: true,
    meant,
  }
}

function ruleMiss(matcher: string, tool: string): Miss {
  const { target = '|' } = partsOf(matcher)
  const rule = `${tool}(${target})`
  // What only a regular expression or a list can say has no such rule.
  const condition = /[|()\\^$[\]{}]|\.[*+]/.test(target) || specifierSlip(rule) ? undefined : rule
  return {
    cause: 'a matcher sees only the tool’s name, and this is the syntax of a permission rule',
    fix: `Write ${code(tool)} as the matcher, and give the hook ${code(`"if": "${condition ?? `${tool}(…)`}"`)}.`,
    isCertain: true,
    meant: condition && tool,
    condition,
  }
}

/** An agent that resembles none here may be one that only some people have. */
function agentMiss(matcher: string, { plugin }: Owner, agents: string[]): Miss | undefined {
  if (!WORD_LIST.test(matcher)) return undefined
  for (const word of wordsIn(matcher).filter((each) => !agents.includes(each))) {
    const spellings = [word, `${plugin?.name}:${word}`].map((each) => each.toLowerCase())
    const agent = agents.find((name) => spellings.includes(name.toLowerCase()))
    if (agent && !wordsIn(matcher).includes(agent))
      return { cause: `no agent is called ${code(word)}`, fix: `Write ${code(agent)}.`, isCertain: false }
  }
  return undefined
}

function inRightCase(matcher: string, names: string[]): string {
  const respelt = (word: string): string =>
    names.includes(word) ? word : (names.find((name) => name.toLowerCase() === word.toLowerCase()) ?? word)
  return matcher.replace(/(?<![\\\w-])[\w-]+/g, respelt)
}

function wordsIn(matcher: string): string[] {
  return matcher
    .split(/[|,]/)
    .map((word) => word.trim())
    .filter(Boolean)
}

function unknown(names: string[]): Miss {
  return {
    cause: 'it matches nothing that this Claude Code knows',
    fix: `Match a name such as ${code(names.includes('Bash') ? 'Bash' : (names[0] ?? ''))}.`,
    isCertain: false,
  }
}

function patternOf(source: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(source, flags)
  } catch {
    return undefined
  }
}
