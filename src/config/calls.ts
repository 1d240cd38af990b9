// Reads the tool calls of `must_deny` and `must_allow`.
import type { Finding } from '../base/finding.js'
import { isObject, nestsTooDeep, parseOrUndefined } from '../base/json.js'
import { code, didYouMean } from '../base/phrases.js'
import { Refusal } from '../base/refusal.js'
import type { Call } from '../facts/rehearsal.js'

const MOST_CALLS = 500
const TAKE_PLAIN_ARGUMENT = ['Bash', 'Read', 'Edit', 'Write', 'WebFetch']
/** `{ ls; }` is a shell command. */
const OPENS_JSON = /^\{\s*["}]/
/** What a comma or YAML's folding leaves of a list: the first call closes, and the next opens. */
const SECOND_CALL = /^[^(]*\)[\s,]*([A-Z]|mcp__)[\w-]*\(/

type Objection = Pick<Finding, 'cause' | 'fix'>

export function readCalls(typed: { must_deny?: string; must_allow?: string }): Call[] {
  const calls = new Map<string, Call>()
  const findings: Finding[] = []
  for (const must of ['deny', 'allow'] as const) {
    const subject = `must_${must}` as const
    const lines = (typed[subject] ?? '').split(/\r\n?|\n/).map((line) => line.trim())
    for (const [index, text] of lines.entries()) {
      if (!text || text.startsWith('#')) continue
      const call = readCall(text)
      if ('tool' in call) calls.set(`${must} ${text}`, { text, must, ...call })
      else
        findings.push({ subject, title: `Input ${code(subject)} is malformed on line ${index + 1}`, ...call })
    }
  }
  if (calls.size > MOST_CALLS) {
    findings.push({
      title: `Inputs \`must_deny\` and \`must_allow\` hold more than ${MOST_CALLS} calls`,
      fix: 'Spread them over several steps.',
    })
  }
  if (findings.length > 0) throw new Refusal('input', ...findings)
  return [...calls.values()]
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
  if (TAKE_PLAIN_ARGUMENT.includes(tool) && !OPENS_JSON.test(argument))
    return objectionTo(tool, argument) ?? { tool, argument }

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
    return { cause: 'it holds two calls', fix: 'Write one call a line. In YAML, start the list with `|`.' }
  if (tool === 'Bash' && argument.endsWith(':*'))
    return {
      cause: 'it ends in `:*`, as a permission rule does',
      fix: 'Write a whole command, such as `Bash(git push origin main)`.',
    }
  if (tool === 'WebFetch' && !/^https?:\/\//i.test(argument))
    return {
      cause: 'its argument is not a URL',
      fix: 'Write a whole URL, such as `WebFetch(https://example.com)`.',
    }
  return undefined
}
