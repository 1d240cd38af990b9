// How the CLI reads a matcher: a plain list of words matches whole names, and anything else is a regular expression.
import type { Finding } from '../../base/finding.js'
import { code, didYouMean } from '../../base/phrases.js'
import { serversOf } from '../../facts/servers.js'
import { toolMeantBy, toolNames } from '../../facts/tool-names.js'
import type { Owner } from '../../repo/owner.js'
import { toolPrefixOf } from '../../stream/event.js'
import type { With } from '../rule.js'

interface Miss {
  cause: string
  fix: string
  /** The hook cannot fire for anything, on any machine. */
  isCertain: boolean
}

export const TOOL_EVENTS = [
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
  'PermissionRequest',
  'PermissionDenied',
]
const OTHER_VALUES: Record<string, string[]> = {
  SessionStart: ['startup', 'resume', 'clear', 'compact', 'fork'],
  PreCompact: ['manual', 'auto'],
}
const WORD_LIST = /^[\w|, -]+$/

export function* matcherFindings(owner: Owner, facts: With<'init'>, isCertain: boolean): Generator<Finding> {
  for (const { event, matcher, placeOf } of owner.hooks) {
    const isForTools = TOOL_EVENTS.includes(event)
    const names = isForTools ? toolNames(facts.init) : OTHER_VALUES[event]
    if (!names || !matcher?.trim() || matcher === '*') continue
    const miss =
      (isForTools ? serverMiss(matcher, owner, facts) : undefined) ??
      (WORD_LIST.test(matcher) ? wordsMiss : patternMiss)(matcher, names)
    if (miss?.isCertain !== isCertain) continue
    const title = `The ${event} matcher ${code(matcher)} ${isCertain ? 'never fires' : 'may miss what it is meant for'}`
    yield { subject: matcher, title, cause: miss.cause, fix: miss.fix, at: placeOf('matcher') }
  }
}

function wordsMiss(matcher: string, names: string[]): Miss | undefined {
  const words = matcher
    .split(/[|,]/)
    .map((word) => word.trim())
    .filter(Boolean)
  const fires = words.some((word) => names.includes(word) || /^mcp__.+__./.test(word))
  for (const word of words.filter((each) => !names.includes(each))) {
    if (/^mcp__(?!.+__.)/.test(word)) {
      const fix = `Write ${code(`${word.replace(/_+$/, '')}__.*`)}.`
      return { cause: 'a plain name must be a whole tool’s name, not a server’s', fix, isCertain: !fires }
    }
    if (word.includes(' ') && word.split(/ +/).some((part) => names.includes(part)))
      return {
        cause: 'a matcher sees only a name, and a space does not separate two',
        fix: 'Separate names with `|`. Test a command with `if`.',
        isCertain: !fires,
      }
    const meant = word.startsWith('mcp__') ? undefined : toolMeantBy(word, names)
    if (!meant || words.includes(meant)) continue
    const cause =
      meant.toLowerCase() === word.toLowerCase()
        ? 'matchers are case-sensitive'
        : `nothing is called ${code(word)}`
    return { cause, fix: `Write ${code(meant)}.`, isCertain: !fires }
  }
  return fires ? undefined : unknown(names)
}

function patternMiss(matcher: string, names: string[]): Miss | undefined {
  const matches = (flags: string): string[] => names.filter((name) => patternOf(matcher, flags)?.test(name))
  if (matches('').length > 0) return undefined
  const [, tool = ''] = /(?:^|\|)\s*(\w+)\\?\(.*\)/.exec(matcher) ?? []
  if (names.includes(tool)) {
    const fix = `Write ${code(tool)} as the matcher, and give the hook ${code(`"if": "${tool}(…)"`)}.`
    return {
      cause: 'a matcher sees only the tool’s name, and this is the syntax of a permission rule',
      fix,
      isCertain: true,
    }
  }
  if (!patternOf(matcher, ''))
    return {
      cause: 'it is no valid regular expression',
      fix: 'Match names, such as `Edit|Write`, or use `*` for all.',
      isCertain: true,
    }
  if (/mcp|__/.test(matcher)) return undefined
  const [meant] = matches('i')
  return meant
    ? { cause: 'matchers are case-sensitive', fix: `Match ${code(meant)}.`, isCertain: true }
    : unknown(names)
}

/** A plugin's server has its plugin's name in its tools' names. */
function serverMiss(matcher: string, { plugin }: Owner, facts: With<'init'>): Miss | undefined {
  const servers = serversOf(facts)
  for (const { name } of servers) {
    const [, owner = '', short = ''] = /^plugin:([^:]+):(.+)$/.exec(name) ?? []
    const isInReach = plugin ? owner === plugin.name : !facts.run?.foundPlugins?.includes(owner)
    if (!short || !isInReach || !matcher.includes(toolPrefixOf(short)) || matcher.includes('plugin_'))
      continue
    if (servers.some((server) => server.name === short && !server.plugin)) continue
    const fires = matcher.split(/[|,]/).some((part) => toolNames(facts.init).includes(part.trim()))
    const fix = `Write ${code(matcher.replaceAll(toolPrefixOf(short), toolPrefixOf(name)))}.`
    return {
      cause: `the tools of a plugin’s server start with ${code(toolPrefixOf(name))}`,
      fix,
      isCertain: !fires,
    }
  }
  const tools = facts.init.tools ?? []
  const server =
    /^mcp__[\w-]+$/.test(matcher) &&
    !tools.includes(matcher) &&
    servers.find(({ name, toolCount }) => toolCount && matcher.startsWith(toolPrefixOf(name)))
  if (!server || matcher.endsWith('__')) return undefined
  return {
    cause: `the server ${code(server.name)} has no such tool`,
    fix: `Correct the name.${didYouMean(matcher, tools)}`,
    isCertain: false,
  }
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
