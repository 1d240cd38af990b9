// What Anthropic's actions make of `claude_args`. They split it with shell-quote, so the same release of it does so here.
import { parse } from 'shell-quote'
import { splitRules } from '../permission-rule.js'
import { isInlineJson, type Loss } from './cli.js'
import { flagName, readArguments, RULE_FLAGS, type Arguments } from './flags.js'
import { release, V1, type Version } from './releases.js'
import { hasUnknown, maskExpressions, unmask } from './unknown.js'
import type { Written } from './written.js'

/** Before this, the words went to the CLI as they were split. */
const REGROUPS_FLAGS = release(1, 25)
const SKIPS_COMMENT_LINES = release(1, 89)
/** Before this, an unquoted bracket ended a word and a word with a star was dropped: `Bash(gh:*)` became `Bash`. */
export const KEEPS_BRACKETS = release(1, 149)
const ADDS_UP = [...RULE_FLAGS, '--mcp-config', '--add-dir']
/** In characters. shell-quote takes quadratic time, so longer text stays unknown. */
const LONGEST = 30_000
const OPERATORS = '()|&;<>'
/** Stand in for the operators while the text is split. */
const PLACEHOLDERS = '\uf780\uf781\uf782\uf783\uf784\uf785\uf786'

type Lost = Omit<Loss, 'written'>

export interface ClaudeArgs {
  /** Masked. */
  flags: Arguments['flags']
  /** Masked words that belong to no flag, and may turn out to be flags. */
  unknown: string[]
  losses: Loss[]
}

/** As the latest release that the pin may stand for reads it. A loss counts only where the earliest has it too. */
export function readClaudeArgs(
  written: Written,
  version: Version | undefined,
  hasOwnServers: boolean,
): ClaudeArgs {
  const text = maskExpressions(written.text)
  if (text.length > LONGEST) return { flags: [], unknown: [text], losses: [] }
  const keyOf = (lost: Lost): string => JSON.stringify([lost.text, lost.flag])
  try {
    const certain = new Set(readAt(version?.earliest ?? V1, text, hasOwnServers).lost.map(keyOf))
    const { lost, ...read } = readAt(version?.latest ?? Infinity, text, hasOwnServers)
    const losses = lost.filter((each) => certain.has(keyOf(each)))
    return { ...read, losses: losses.map((each) => ({ ...each, text: unmask(each.text), written })) }
  } catch {
    // shell-quote throws at a `${` that is empty or never closed.
    return { flags: [], unknown: [text], losses: [{ kind: 'unsplittable', text: '${', written }] }
  }
}

function readAt(
  number: number,
  text: string,
  hasOwnServers: boolean,
): Omit<ClaudeArgs, 'losses'> & { lost: Lost[] } {
  const { words, lost } = split(number, text)
  const dropped: Lost[] = []
  const { flags, operands } = readArguments(
    number >= REGROUPS_FLAGS ? regroup(words, hasOwnServers, dropped) : words,
  )
  dropped.push(...operands.map((word): Lost => ({ kind: 'stray', text: word })))
  const unknown = dropped.flatMap((each) => (each.kind === 'stray' && hasUnknown(each.text) ? each.text : []))
  // What follows from an earlier loss is not one more.
  const isCutShort =
    lost.some(({ kind }) => kind === 'comment') || dropped.some(({ kind }) => kind === 'backslash')
  const rules = isCutShort ? [] : lostRules(split(Infinity, text).words, flags)
  // A word after an unknown one may be the value of a flag, and `-p` is implied.
  const strays = dropped.filter((each) => each.kind === 'stray' && each.text !== '-p')
  const stray = rules.length + unknown.length > 0 || isCutShort ? [] : strays.slice(0, 1)
  return {
    flags,
    unknown,
    lost: [...lost, ...dropped.filter(({ kind }) => kind !== 'stray'), ...rules, ...stray],
  }
}

function split(number: number, text: string): { words: string[]; lost: Lost[] } {
  const swap = (word: string, from: string, to: string): string =>
    word.replace(new RegExp(`[${from}]`, 'g'), (character) => to.charAt(from.indexOf(character)))
  const restored = (word: string): string => swap(word, PLACEHOLDERS, OPERATORS)
  const lines = number >= SKIPS_COMMENT_LINES ? text.replace(/^[^\S\n]*#.*\n?/gm, '') : text
  const lost: Lost[] = []
  const entries = parse(number >= KEEPS_BRACKETS ? swap(lines, OPERATORS, PLACEHOLDERS) : lines, (name) => {
    if (name) lost.push({ kind: 'variable', text: restored(name) })
    return undefined
  })
  const words = entries.flatMap((entry) => {
    if (typeof entry === 'string') return restored(entry)
    // A comment runs to the end of the input, not of its line.
    const [flag] = ('comment' in entry && /(?<=\n[^\S\n]*)--[\w-]+/.exec(entry.comment)) || []
    if (flag) lost.push({ kind: 'comment', text: flag })
    return 'pattern' in entry && number >= KEEPS_BRACKETS ? restored(entry.pattern) : []
  })
  return { words, lost }
}

/** The action keeps one value for each flag, or one list for a flag that adds up. To it only `--` starts a flag. */
function regroup(words: string[], hasOwnServers: boolean, dropped: Lost[]): string[] {
  const kept = new Map<string, string[]>()
  for (const { flag, following } of byFlag(words)) {
    const addsUp = ADDS_UP.includes(flagName(flag))
    // A backslash at the end of a line leaves an empty word, which ends the flag.
    const values = flag && following[0] ? following.slice(0, addsUp ? undefined : 1) : []
    const rest = following.slice(values.length).filter(Boolean)
    const earlier = kept.get(flag) ?? []
    if (flag && following[0] === '' && rest[0] && !hasUnknown(rest[0]))
      dropped.push({ kind: 'backslash', text: rest[0], flag })
    const shortFlags = addsUp ? values.filter((value) => /^-[a-z]$/.test(value)) : []
    dropped.push(
      ...[...shortFlags, ...rest].map((text): Lost => ({ kind: 'stray', text, flag: flag || undefined })),
    )
    if (!addsUp && earlier[0] && earlier[0] !== values[0])
      dropped.push({ kind: 'repeated', text: earlier[0], flag })
    if (flag) kept.set(flag, addsUp && values.length > 0 ? [...earlier, ...values] : values)
  }
  return [...kept].flatMap(([flag, values]) => {
    if (flag === '--mcp-config') return [flag, ...mergedConfigs(values, hasOwnServers, dropped)]
    if (!RULE_FLAGS.includes(flagName(flag))) return [flag, ...values]
    const pieces = values.flatMap((value) => value.split(',')).map((piece) => piece.trim())
    return `${flag}=${[...new Set(pieces.filter(Boolean))].join(',')}`
  })
}

/** The words before the first flag have an empty one. */
function byFlag(words: string[]): { flag: string; following: string[] }[] {
  const groups = [{ flag: '', following: [] as string[] }]
  for (const word of words) {
    if (word.startsWith('--')) groups.push({ flag: word, following: [] })
    else groups.at(-1)?.following.push(word)
  }
  return groups
}

/** Inline servers are merged and push out every file. With none, the last file stays. */
function mergedConfigs(values: string[], hasOwnServers: boolean, dropped: Lost[]): string[] {
  const files = values.filter((value) => value && !isInlineJson(value) && !hasUnknown(value.charAt(0)))
  const hasInline = hasOwnServers || values.some((value) => /"mcpServers"\s*:\s*\{\s*"/.test(value))
  const lost = files.filter((file) => hasInline || file !== files.at(-1))
  dropped.push(...lost.map((text): Lost => ({ kind: 'mcp-file', text, flag: '--mcp-config' })))
  return values.filter((value) => value && !lost.includes(value))
}

/** The rules that a reader sees in the words, and that the CLI does not get. */
function lostRules(words: string[], flags: Arguments['flags']): Lost[] {
  return RULE_FLAGS.flatMap((flag) => {
    const arrived = new Set(flags.flatMap(({ name, values }) => (name === flag ? splitRules(values) : [])))
    const lists = readArguments(withRulesJoined(words)).flags.flatMap(({ name, values }) =>
      name === flag ? values : [],
    )
    return splitRules(lists)
      .filter((rule) => !arrived.has(rule) && !hasUnknown(rule))
      .map((text): Lost => {
        const isChanged = text.includes(',') && words.some((word) => word.includes(text))
        return { kind: isChanged ? 'changed-rule' : 'unquoted-rule', text, flag }
      })
  })
}

/** Joins a word that opens a rule's bracket with those up to the one that closes it, if any does. */
function withRulesJoined(words: string[]): string[] {
  const joined: string[] = []
  let open: string[] = []
  let depth = 0
  for (const word of words) {
    open.push(word)
    depth = Math.max(0, depth + word.split('(').length - word.split(')').length)
    if (depth > 0) continue
    joined.push(open.join(' '))
    open = []
  }
  return joined.concat(open)
}
