import type { Finding } from '../base/finding.js'
import { code } from '../base/phrases.js'
import { Refusal } from '../base/refusal.js'
import { splitWords } from './words.js'

/** Flags that we pass ourselves, after gating or combining their values. */
const TAKEN = [
  '--json-schema',
  '--max-budget-usd',
  '--plugin-dir',
  '--mcp-config',
  '--settings',
  '--setting-sources',
  '--debug-file',
  '--append-system-prompt',
] as const
type TakenFlag = (typeof TAKEN)[number]

const REPEATS_OURS = ['-p', '--print', '--verbose']
const FORMATS = ['--output-format', '--input-format']
// prettier-ignore
const BREAKS_THE_STREAM = [
  '--', '-h', '--help', '-v', '--version', '--bg', '--background', '--cloud', '--desktop', '--environment',
  '--init-only', '--remote-control', '--sdk-url', '--teleport', '--tmux',
]
const TAKES_FREE_TEXT = ['--system-prompt', '--name', '-n']
const TAKES_RULES = /^--(dis)?allowed(Tools|-tools)$/

export interface ClaudeArgs {
  taken: Record<TakenFlag, string[]>
  /** Handed to the CLI as they are. */
  rest: string[]
}

export function readClaudeArgs(typed: string): ClaudeArgs {
  const words = splitWords(typed)
  const taken = Object.fromEntries(TAKEN.map((flag) => [flag, [] as string[]])) as ClaudeArgs['taken']
  const rest: string[] = []
  const findings: Finding[] = []
  const refuse = (word: string, cause: string, fix = `Remove ${code(word)}.`): void => {
    findings.push({ title: `Input \`claude_args\` cannot hold ${code(word)}`, cause, fix })
  }
  const valuesAhead = (): string[] => {
    const end = words.findIndex((word) => word.startsWith('-'))
    return words.splice(0, end === -1 ? words.length : end)
  }

  for (const word of valuesAhead().slice(0, 1)) {
    refuse(word, 'it belongs to no flag', 'Start with a flag, and put the prompt in `prompt`.')
  }
  for (let word; (word = words.shift()) !== undefined;) {
    const [, flag = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? []
    const value = (): string | undefined => attached ?? words.shift()
    if (isTaken(flag)) {
      const first = value()
      if (first === undefined) refuse(flag, 'it has no value', `Put a value after ${code(flag)}.`)
      else taken[flag].push(first, ...(flag === '--mcp-config' ? valuesAhead() : []))
    } else if (FORMATS.includes(flag)) {
      if (value() !== 'stream-json') refuse(flag, 'the gates read the run as `stream-json`')
    } else if (BREAKS_THE_STREAM.includes(flag)) {
      refuse(flag, 'it would leave no stream to judge')
    } else if (TAKES_RULES.test(flag)) {
      if (attached !== undefined) words.unshift(attached)
      rest.push(flag, ...takeRules(words))
    } else if (flag === '--debug' || flag === '-d') {
      // Debugging is always on, and a filter would hide the lines from which we take causes.
      valuesAhead()
    } else if (TAKES_FREE_TEXT.includes(word)) {
      rest.push(word, ...words.splice(0, 1))
    } else if (!REPEATS_OURS.includes(word)) {
      rest.push(word)
    }
  }
  if (findings.length > 0) throw new Refusal('input', ...findings)
  return { taken, rest }
}

function isTaken(flag: string): flag is TakenFlag {
  return (TAKEN as readonly string[]).includes(flag)
}

/** An unquoted `Bash(git push:*)` falls into two words, and half a deny rule denies nothing. */
function takeRules(words: string[]): string[] {
  const rules: string[] = []
  while (words[0] !== undefined && !words[0].startsWith('-')) {
    let length = 1
    const joined = (): string => words.slice(0, length).join(' ')
    while (length <= words.length && joined().split('(').length > joined().split(')').length) length++
    rules.push(words.splice(0, length > words.length ? 1 : length).join(' '))
  }
  return rules
}
