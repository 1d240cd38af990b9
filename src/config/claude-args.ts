import { SetupError } from '../primitives/errors.js'
import type { Finding } from '../primitives/finding.js'
import { code } from '../primitives/phrases.js'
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

const PRINT = ['-p', '--print']
const REPEATS_OURS = [...PRINT, '--verbose']
const FORMATS = ['--output-format', '--input-format']
// prettier-ignore
const BREAKS_THE_STREAM = [
  '--', '-h', '--help', '-v', '--version', '--bg', '--background', '--cloud', '--desktop', '--environment',
  '--init-only', '--remote-control', '--sdk-url', '--teleport', '--tmux',
]
// prettier-ignore
const TAKES_ONE_VALUE = [
  '--system-prompt', '--name', '-n', '--agents', '--model', '--fallback-model', '--max-turns', '--permission-mode',
]
const TAKES_JSON = ['--settings', '--mcp-config', '--json-schema', '--agents']
/** What splitting leaves of an object that was typed without quotes around it. */
const STRIPPED_JSON = /^\{\s*([^\s"}]|$)/
const TAKES_RULES = /^--(dis)?allowed(Tools|-tools)$/

export interface ClaudeArgs {
  taken: Record<TakenFlag, string[]>
  /** Handed to the CLI as they are. */
  rest: string[]
}

/** A refusal names flags that we know, and never another word, which may be a piece of a secret. */
export function readClaudeArgs(typed: string): ClaudeArgs {
  const words = splitWords(typed)
  const taken = Object.fromEntries(TAKEN.map((flag) => [flag, [] as string[]])) as ClaudeArgs['taken']
  const rest: string[] = []
  const findings: Finding[] = []
  const refuse = (flag: string, cause: string, fix = `Remove ${code(flag)}.`): void => {
    findings.push({ title: `Input \`claude_args\` cannot contain ${code(flag)}`, cause, fix })
  }
  const valuesAhead = (): string[] => {
    const end = words.findIndex((word) => word.startsWith('-'))
    return words.splice(0, end === -1 ? words.length : end)
  }

  if (valuesAhead().length > 0) findings.push(strayText())
  for (let word; (word = words.shift()) !== undefined;) {
    const [, flag = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? []
    const value = (): string | undefined => attached ?? words.shift()
    if (TAKES_JSON.includes(flag) && STRIPPED_JSON.test(attached ?? words[0] ?? '')) {
      findings.push(strippedJson(flag))
      break
    } else if (isTaken(flag)) {
      const first = value()
      if (first === undefined) refuse(flag, 'it has no value', `Put a value after ${code(flag)}.`)
      else taken[flag].push(first, ...(flag === '--mcp-config' ? valuesAhead() : []))
    } else if (FORMATS.includes(flag)) {
      if (value() !== 'stream-json') refuse(flag, 'headless-gate needs the format `stream-json`')
    } else if (BREAKS_THE_STREAM.includes(flag)) {
      refuse(flag, 'with it, Claude Code prints no run that could be checked')
      valuesAhead()
    } else if (TAKES_RULES.test(flag)) {
      if (attached !== undefined) words.unshift(attached)
      rest.push(flag, ...takeRules(words))
    } else if (flag === '--debug' || flag === '-d') {
      // Debugging is always on, and a filter would hide the lines from which we take causes.
      valuesAhead()
    } else if (TAKES_ONE_VALUE.includes(flag)) {
      rest.push(word, ...(attached === undefined ? words.splice(0, 1) : []))
    } else if (!REPEATS_OURS.includes(flag)) {
      rest.push(word, ...valuesAhead())
    } else if (attached !== undefined) {
      words.unshift(attached)
    }
    if (valuesAhead().length > 0) findings.push(strayText(flag))
  }
  if (findings.length > 0) throw new SetupError('input', ...findings)
  return { taken, rest }
}

/** The CLI takes such text for its prompt, and then drops it, because it gets ours through its input. */
function strayText(afterFlag?: string): Finding {
  if (afterFlag && PRINT.includes(afterFlag)) {
    return {
      title: `Input \`claude_args\` has a prompt after ${code(afterFlag)}`,
      cause: 'Claude Code would never see it',
      fix: `Put the text in the input \`prompt\`, and remove ${code(afterFlag)}.`,
    }
  }
  return {
    title: 'Input `claude_args` has text that belongs to no flag',
    cause: afterFlag ? `it follows ${code(afterFlag)}` : 'it comes before the first flag',
    fix: 'Give only flags, and quote a value that has spaces. The prompt goes in the input `prompt`.',
  }
}

function strippedJson(flag: string): Finding {
  return {
    title: `The JSON after ${code(flag)} in \`claude_args\` is not valid`,
    cause: 'its double quotes are removed, as in a shell, unless the whole value is quoted',
    fix: `Put single quotes around it: ${code(`${flag} '{"key": …}'`)}.`,
  }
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
