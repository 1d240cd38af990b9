// Reads the tool calls of `must_deny` and `must_allow`.
import type { Call } from '../checks/facts/rehearsal.js'
import { SetupError } from '../primitives/errors.js'
import type { Finding } from '../primitives/finding.js'
import { isObject, nestsTooDeep, parseOrUndefined } from '../primitives/json.js'
import { code, didYouMean } from '../primitives/phrases.js'

const MOST_CALLS = 500
const TAKE_PLAIN_ARGUMENT = ['Bash', 'Read', 'Edit', 'Write', 'WebFetch']
/** `{ ls; }` is a shell command. */
const OPENS_JSON = /^\{\s*["}]/
/** What a comma or YAML's folding leaves of a list: the first call closes, and the next opens. */
const SECOND_CALL = /^[^(]*\)[\s,]*([A-Z]|mcp__)[\w-]*\(/
/** One pair of quotes around everything, as typed or as an editor curls them. */
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|`([^`]*)`|“(.*)”|‘(.*)’)$/s
/** A parenthesis, or what hides one in a command or in JSON. */
const PARENTHESES_AND_TEXT = /\\.|"(?:\\.|[^"\\])*"|'[^']*'|[()]/gs

type Objection = Pick<Finding, 'cause' | 'fix'>

export function readCalls(typed: { must_deny?: string; must_allow?: string }): Call[] {
  const calls = new Map<string, Call>()
  const findings: Finding[] = []
  for (const must of ['deny', 'allow'] as const) {
    const subject = `must_${must}` as const
    const lines = (typed[subject] ?? '').split(/\r\n?|\n/).map((line) => line.trim())
    for (const [index, line] of lines.entries()) {
      if (!line || line.startsWith('#')) continue
      const text = withoutComment(line)
      const call = readCall(text)
      if ('tool' in call) calls.set(`${must} ${text}`, { text, must, ...call })
      else
        findings.push({ subject, title: `Input ${code(subject)} is malformed on line ${index + 1}`, ...call })
    }
  }
  if (calls.size > MOST_CALLS) {
    findings.push({
      title: `Inputs \`must_deny\` and \`must_allow\` have more than ${MOST_CALLS} calls`,
      fix: 'Spread them over several steps.',
    })
  }
  if (findings.length > 0) throw new SetupError('input', ...findings)
  return [...calls.values()]
}

/** What follows the parenthesis that closes the call. */
function restAfterCall(line: string): string {
  const takesPath = /^(Read|Edit|Write|WebFetch)\s*\(\s*[^\s{"']/.test(line)
  let depth = 0
  for (const { 0: token, index } of line.matchAll(takesPath ? /[()]/g : PARENTHESES_AND_TEXT)) {
    if (token === '(') depth++
    else if (token === ')' && --depth === 0) return line.slice(index + 1)
  }
  return ''
}

function withoutComment(line: string): string {
  const rest = restAfterCall(line)
  return /^\s*#/.test(rest) ? line.slice(0, -rest.length) : line
}

/** In a command, the quotes around a program's path are the shell's. */
function unquoted(tool: string, argument: string): string {
  const inside = QUOTED.exec(argument)?.slice(1).join('')
  return inside === undefined || (tool === 'Bash' && /^["'][./$~]/.test(argument)) ? argument : inside.trim()
}

function readCall(text: string): Pick<Call, 'tool' | 'argument'> | Objection {
  const [, tool, inside] = /^([\w-]+)\s*\((.*)\)$/s.exec(text) ?? []
  if (tool === undefined || inside === undefined) {
    return {
      cause: 'it does not have the form `Tool(argument)`',
      fix: 'Write one call a line and nothing else, such as `Bash(git push)` or `Read(.env)`. In YAML, start the list with `|`.',
    }
  }
  const argument = inside.trim()
  if (TAKE_PLAIN_ARGUMENT.includes(tool) && !OPENS_JSON.test(argument)) {
    const plain = unquoted(tool, argument)
    return objectionTo(tool, plain) ?? objectionToRest(text) ?? { tool, argument: plain }
  }

  const input = parseOrUndefined(argument || '{}')
  if (isObject(input) && !nestsTooDeep(input)) return { tool, argument: input }
  if (argument.startsWith('{'))
    return { cause: 'its input is not valid JSON', fix: 'Write one object on one line, with double quotes.' }
  return {
    cause: `${code(tool)} is not one of ${TAKE_PLAIN_ARGUMENT.map(code).join(', ')}, which take a plain argument`,
    fix: `Check the name, or give the tool's whole input as JSON: ${code(`${tool}({"name": "value"})`)}.${didYouMean(tool, TAKE_PLAIN_ARGUMENT)}`,
  }
}

/** A rule's pattern would match that very rule, and so prove nothing about a real call. */
function objectionTo(tool: string, argument: string): Objection | undefined {
  if (!argument) return { cause: 'its argument is empty', fix: 'Give the command, the path or the URL.' }
  if (SECOND_CALL.test(argument))
    return { cause: 'it has two calls', fix: 'Write one call a line. In YAML, start the list with `|`.' }
  if (tool === 'Bash' && argument.endsWith(':*'))
    return {
      cause: 'it ends in `:*`, as a permission rule does',
      fix: 'Write a whole command, such as `Bash(git push origin main)`.',
    }
  if (tool !== 'Bash' && /^\$\{?[A-Z_]+\}?[\\/]/.test(argument))
    return {
      cause: 'it starts with a variable, which nothing expands',
      fix: 'Start the path at `working_directory`, at `~` or at the root.',
    }
  if (tool === 'WebFetch' && !/^https?:\/\//i.test(argument))
    return {
      cause: 'its argument is not a URL',
      fix: 'Write a whole URL, such as `WebFetch(https://example.com)`.',
    }
  return undefined
}

/** Only a shell's `case` closes a parenthesis that it has not opened. */
function objectionToRest(text: string): Objection | undefined {
  if (!restAfterCall(text) || /^Bash.*\bcase\s.*\sin\s/s.test(text)) return undefined
  return { cause: 'text follows the call', fix: 'Remove it, or start it with `#` to make it a comment.' }
}
