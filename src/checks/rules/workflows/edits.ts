// Edits of a workflow. Each is made only where the text is still as it was read.
import { code, someOf } from '../../../primitives/phrases.js'
import type { Written } from '../../../project/workflows/written.js'
import type { CheckedStep } from '../../facts/claude-steps.js'
import type { StepRepair } from './step-rule.js'

const LITERAL_BLOCK = /^[^:]+:\s*\|[-+]?\s/
const BLOCK = /^[^:]+:\s*[|>][-+]?\s/

function rewritten({ source }: Written, description: string, text: string): StepRepair {
  const start = source.offset
  return {
    description,
    edit: (file) =>
      file.startsWith(source.text, start) ? { start, end: start + source.text.length, text } : undefined,
  }
}

/** Only in YAML that takes a quote as text: a block, or a plain value. */
export function quoteRules(written: Written, rules: string[]): StepRepair | undefined {
  let { text } = written.source
  if (!BLOCK.test(text) && !/^[^:]+:\s*--/.test(text)) return undefined
  for (const rule of rules.filter((each) => /[(*]/.test(each))) {
    const [before = '', after, ...more] = text.split(rule)
    const isInQuotes = /["']/.test(before.replace(/"[^"]*"|'[^']*'/g, ''))
    if (after === undefined || more.length > 0 || isInQuotes || /["'$\\]/.test(rule)) return undefined
    text = `${before}"${rule}"${after}`
  }
  return rewritten(written, `Put quotes around ${someOf(rules.map(code))}`, text)
}

/** Takes an input out, and puts `argument` on a line of `claude_args`. The edit spans all of `with`. */
export function moveToArguments(step: CheckedStep, name: string, argument: string): StepRepair | undefined {
  const all = step.scopes.at(-1)?.keys.get('with')
  const [input, args] = [step.inputs.get(name), step.inputs.get('claude_args')]
  const [, indent] = /^with:[ \t]*\r?\n(?:\s*#.*\n|\s*\n)*( +)/.exec(all?.source.text ?? '') ?? []
  // An anchor may serve a step of another version too.
  if (!all || !input || !indent || /:\s+[&*]\w/.test(all.source.text) || input.comment) return undefined
  if (args && (args.comment || (!LITERAL_BLOCK.test(args.source.text) && args.text.trim().includes('\n'))))
    return undefined
  const lines = [...(args?.text.trimEnd().split('\n') ?? []), argument].map(
    (line) => line && `${indent}  ${line}`,
  )
  const block = ['claude_args: |', ...lines].join('\n')
  const lineOf = ({ source }: Written): string => `\n${indent}${source.text.replaceAll('\r', '').trimEnd()}`
  const moved = all.source.text
    .replaceAll('\r', '')
    .replace(lineOf(args ?? input), () => `\n${indent}${block}`)
    .replace(lineOf(input), '')
  return rewritten(all, `Moved ${code(name)} to ${code(argument)} in \`claude_args\``, moved)
}
