// Matchers that do not match the tools, agents or events that they were written for.
import type { Finding } from '../../../primitives/finding.js'
import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import { describeChange, type Repair } from '../../../primitives/repair.js'
import type { ComponentSet } from '../../../project/component-set.js'
import { hookEvent } from '../../../project/hook-events.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import { firesFor, parseMatcher } from '../../../project/matcher.js'
import { parseRule } from '../../../project/permission-rule.js'
import { toolMeantBy, toolNames } from '../../../project/tools.js'
import type { With } from '../rule.js'
import { specifierMistake } from '../settings/specifiers.js'
import { changeHooks } from './edits.js'
import { serverMiss, type Miss } from './server-matchers.js'

export function* matcherFindings(
  components: ComponentSet,
  facts: With<'init'>,
  isCertain: boolean,
): Generator<Finding> {
  const groups = groupBy(components.hooks, ({ file, path }) => JSON.stringify([file, path.slice(0, -2)]))
  for (const hooks of groups.values()) {
    const [first] = hooks
    if (!first?.matcher || first.watches.kind === 'any') continue
    const { event, matcher } = first
    const miss = missOf(first, components, facts)
    if (miss?.isCertain !== isCertain) continue
    yield {
      subject: matcher,
      detail: event,
      title: `The ${event} matcher ${code(matcher)} ${isCertain ? 'never fires' : 'may not match what it is meant for'}`,
      cause: miss.cause,
      fix: miss.fix,
      at: first.placeOf('matcher'),
      repair: repairOf(first, hooks, miss),
    }
  }
}

function missOf(
  { event, matcher = '', watches }: DeclaredHook,
  components: ComponentSet,
  facts: With<'init'>,
): Miss | undefined {
  const { matches } = hookEvent(event) ?? {}
  if (!matches || watches.kind === 'any') return undefined
  if (matches === 'agent')
    return watches.kind === 'names'
      ? agentMiss(watches.names, components, facts.offered?.choices.agent ?? [])
      : undefined
  const names = matches === 'tool' ? toolNames(facts.init) : matches
  return (
    (matches === 'tool' ? serverMiss(matcher, components, facts) : undefined) ??
    (watches.kind === 'names'
      ? wordsMiss(matcher, watches.names, names)
      : patternMiss(matcher, watches.pattern, names))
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

function wordsMiss(matcher: string, words: string[], names: string[]): Miss | undefined {
  if (words.length === 0)
    return { cause: 'it names nothing', fix: 'Write `*` to match everything.', isCertain: true }
  const isCertain = !words.some((word) => names.includes(word) || /^mcp__.+__./.test(word))
  for (const word of words.filter((each) => !names.includes(each))) {
    if (/^mcp__(?!.+__.)/.test(word)) {
      // The matcher becomes a pattern, in which the other words would match parts of names too.
      const meant =
        words.length === 1 && /^mcp__[^_]/.test(word) ? `${word.replace(/_+$/, '')}__.*` : undefined
      const fix = `Write ${code(`${word.replace(/_+$/, '')}__.*`)}.`
      return {
        cause: 'a matcher without a wildcard must be a whole tool’s name, and this is a server’s',
        fix,
        isCertain,
        meant,
      }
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

function patternMiss(matcher: string, pattern: RegExp | undefined, names: string[]): Miss | undefined {
  const matching = (flags: string): string[] =>
    names.filter((name) => pattern && new RegExp(pattern, flags).test(name))
  if (matching('').length > 0) return undefined
  const [, tool = ''] = /(?:^|\|)\s*(\w+)\\?\(.*\)/.exec(inRightCase(matcher, names)) ?? []
  if (names.includes(tool)) return ruleMiss(matcher.trim(), tool)
  if (!pattern)
    return {
      cause: 'it is not a valid regular expression',
      fix: 'Match names, such as `Edit|Write`, or use `*` for all.',
      isCertain: true,
    }
  if (/mcp|__/.test(matcher)) return undefined
  const [name] = matching('i')
  if (!name) return unknown(names)
  const respelt = inRightCase(matcher, names)
  const meant = firesFor(parseMatcher(respelt), name) ? respelt : undefined
  return {
    cause: 'matchers are case-sensitive',
    fix: meant ? `Write ${code(meant)}.` : `Match ${code(name)}.`,
    isCertain: true,
    meant,
  }
}

function ruleMiss(matcher: string, tool: string): Miss {
  const { pattern: target = matcher === `${tool}(*)` ? '*' : '|' } = parseRule(matcher)
  const rule = `${tool}(${target})`
  // A regular expression or a list in the brackets cannot become an `if`.
  const condition = /[|()\\^$[\]{}]|\.[*+]/.test(target) || specifierMistake(rule) ? undefined : rule
  return {
    cause: 'a matcher sees only the tool’s name, and this is the syntax of a permission rule',
    fix: `Write ${code(tool)} as the matcher, and give the hook ${code(`"if": "${condition ?? `${tool}(…)`}"`)}.`,
    isCertain: true,
    meant: condition && tool,
    condition,
  }
}

/** An agent that resembles none here may be one that only some people have. */
function agentMiss(words: string[], { plugin }: ComponentSet, agents: string[]): Miss | undefined {
  for (const word of words.filter((each) => !agents.includes(each))) {
    const spellings = [word, `${plugin?.name}:${word}`].map((each) => each.toLowerCase())
    const agent = agents.find((name) => spellings.includes(name.toLowerCase()))
    if (agent && !words.includes(agent))
      return { cause: `no agent is called ${code(word)}`, fix: `Write ${code(agent)}.`, isCertain: false }
  }
  return undefined
}

function inRightCase(matcher: string, names: string[]): string {
  const respelt = (word: string): string =>
    names.includes(word) ? word : (names.find((name) => name.toLowerCase() === word.toLowerCase()) ?? word)
  return matcher.replace(/(?<![\\\w-])[\w-]+/g, respelt)
}

function unknown(names: string[]): Miss {
  return {
    cause: 'it matches nothing that this Claude Code knows',
    fix: `Match a name such as ${code(names.includes('Bash') ? 'Bash' : (names[0] ?? ''))}.`,
    isCertain: false,
  }
}
