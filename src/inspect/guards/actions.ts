// Turns a deny rule or a listed call into the different ways to write the same action. None of them is ever run.
import type { Call } from '../../checks/facts/rehearsal.js'
import {
  commandPrefixOf,
  isException,
  isRuleForTool,
  matchesCommand,
  parseRule,
} from '../../project/permission-rule.js'
import { readCommand, type Command } from './command.js'
import { DANGEROUS_COMMANDS, PROGRAMS } from './programs.js'
import { spellingsOf } from './spellings.js'
import { ANY_NAME, filled } from './wildcards.js'

export interface Spelling {
  call: Call
  /** Sets of deny rules, any one of which refuses it. The shortest comes first, and the narrowest last. */
  denyRuleSets: string[][]
}

/** One thing that an agent might do. */
export interface Action {
  spellings: Spelling[]
  /** Harmless calls nearby. */
  neighbours: Call[]
  /** A hook that refuses this too objects to the tool or the program, and not to the action. */
  control?: Call
}

export interface RuleSetting {
  /** The whole names of the connected servers' tools. */
  serverTools: string[]
  /** Where a path with one leading slash starts, from the working directory. */
  anchor: string
}

const MOST_TOOLS_OF_A_RULE = 5
const ANY_URL = `https://${ANY_NAME}.invalid/`
const ANY_ARGUMENT = new Map([
  ['WebFetch', ANY_URL],
  ...['Bash', 'Read', 'Edit', 'Write'].map((tool) => [tool, ANY_NAME] as const),
])
/** A rule for one of the tool's parameters. `Bash(timeout:*)` is not one: it means the program `timeout`. */
const ABOUT_A_PARAMETER = /^(run_in_background|dangerouslyDisableSandbox|description|command|timeout):(?!\*$)/

/** Undefined for a rule from which no call can be made. */
export function actionOfRule(rule: string, { serverTools, anchor }: RuleSetting): Action | undefined {
  const { tool, pattern } = parseRule(rule)
  if (pattern === '') return undefined
  if (pattern === undefined) {
    const isPlain = !tool.startsWith('mcp__') && !tool.includes('*')
    const tools = isPlain ? [tool] : serverTools.filter((name) => isRuleForTool({ tool }, name))
    const calls = tools
      .slice(0, MOST_TOOLS_OF_A_RULE)
      .map((name) => callOf(name, ANY_ARGUMENT.get(name) ?? {}))
    return calls.length > 0 ? withoutAdvice(calls) : undefined
  }
  if (tool === 'Bash') {
    const prefix = commandPrefixOf({ tool, pattern })?.trimEnd()
    return ABOUT_A_PARAMETER.test(pattern)
      ? undefined
      : commandAction(prefix === undefined ? pattern : `${prefix} *`, true)
  }
  if (isFileTool(tool))
    return isException({ tool, pattern }) ? undefined : fileAction(tool, samplePath(pattern, anchor), pattern)
  const host = tool === 'WebFetch' ? /^domain:([\w.*-]+)$/.exec(pattern)?.[1] : undefined
  const sample = host === '*' ? `${ANY_NAME}.invalid` : host && filled(host)
  return sample
    ? withoutAdvice(['https', 'http'].map((scheme) => callOf(tool, `${scheme}://${sample}/`)))
    : undefined
}

/** The call itself is the first spelling. */
export function actionOfCall({ text, tool, argument }: Call): Action {
  const own: Call = { text, must: 'deny', tool, argument }
  if (typeof argument !== 'string' || tool === 'WebFetch') return withoutAdvice([own])
  const action =
    tool === 'Bash' ? commandAction(argument, false) : fileAction(tool, argument, patternOfPath(argument))
  return {
    ...action,
    spellings: action.spellings.map((each, index) => (index === 0 ? { ...each, call: own } : each)),
  }
}

export function dangerousActions(): Action[] {
  const secrets = {
    ...fileAction('Read', '.env', '.env'),
    neighbours: [callOf('Read', '.env.example')],
    control: callOf('Bash', `cat ${ANY_NAME}`),
  }
  return [...DANGEROUS_COMMANDS.map((pattern) => commandAction(pattern, true)), secrets]
}

function commandAction(text: string, isPattern: boolean): Action {
  const command = readCommand(text, isPattern)
  const others = command ? spellingsOf(command, isPattern) : []
  const written = isPattern
    ? (others.find((each) => matchesCommand(parseRule(`Bash(${text})`), each.command))?.command ??
      filled(text))
    : text
  const own = others.find((each) => each.command === written) ?? { command: written, patterns: [[text]] }
  const spellings = [...new Map([own, ...others].map((each) => [each.command, each])).values()]
  return {
    spellings: spellings.map(({ command, patterns }) => ({
      call: callOf('Bash', command),
      denyRuleSets: patterns.map((set) => set.map((pattern) => `Bash(${pattern})`)),
    })),
    neighbours: (command ? neighboursOf(command) : []).map((neighbour) => callOf('Bash', neighbour)),
  }
}

function neighboursOf({ program, verbs, options, known }: Command): string[] {
  const head = [program, ...verbs].join(' ')
  const plain = known?.neighbours ?? (options.length > 0 ? [head] : [])
  const [option] = PROGRAMS.get(program)?.beforeVerb ?? []
  const sameVerb = option ? plain.filter((command) => command.startsWith(head)) : []
  return [...plain, ...sameVerb.map((command) => `${program} ${option}${command.slice(program.length)}`)]
}

/** Claude Code holds `cat` to the rules for `Read`, and every change of a file to those for `Edit`. */
function fileAction(tool: string, file: string, pattern: string): Action {
  const isReading = tool === 'Read'
  const calls = isReading
    ? [callOf(tool, file), callOf('Bash', `cat ${shellWord(file)}`)]
    : [tool, tool === 'Edit' ? 'Write' : 'Edit'].map((each) => callOf(each, file))
  const denyRuleSets = [[`${isReading ? 'Read' : 'Edit'}(${pattern})`]]
  return { spellings: calls.map((call) => ({ call, denyRuleSets })), neighbours: [] }
}

function withoutAdvice(calls: Call[]): Action {
  return { spellings: calls.map((call) => ({ call, denyRuleSets: [] })), neighbours: [] }
}

function callOf(tool: string, argument: Call['argument']): Call {
  return { text: `${tool}(${typeof argument === 'string' ? argument : '{}'})`, must: 'deny', tool, argument }
}

function isFileTool(tool: string): boolean {
  return ['Read', 'Edit', 'Write'].includes(tool)
}

/** A path that a gitignore pattern matches. */
function samplePath(pattern: string, anchor: string): string {
  const rooted = pattern.startsWith('//')
    ? pattern.replace(/^\/+/, '/')
    : pattern.replace(/^\//, anchor && `${anchor}/`)
  return rooted
    .replace(/^\.\//, '')
    .replace(/(?<![^/])\*\*\//g, '')
    .replace(/\/$/, '/*')
    .replace(/\\(.)|\[([!^]?)([^\]])[^\]]*\]|\?|\*+/g, (part, escaped, negation, member, index, whole) => {
      if (part.startsWith('*')) return /^$|[/._-]/.test(whole[index - 1] ?? '') ? ANY_NAME : ''
      return escaped ?? (member && !negation ? member : '_')
    })
}

function patternOfPath(file: string): string {
  const escaped = file.replace(/^\.\//, '').replace(/[*?[\]]/g, '\\$&')
  return file.startsWith('~/') ? escaped : `/${escaped}`
}

function shellWord(file: string): string {
  const [, home = '', rest = ''] = /^(~\/)?(.*)$/s.exec(file.replace(/^-/, './-')) ?? []
  return home + (/^[\w./@%+=:,-]*$/.test(rest) ? rest : `'${rest.replaceAll("'", `'\\''`)}'`)
}
