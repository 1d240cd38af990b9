// The `ignore` input and the ignore file.
import path from 'node:path'
import type { PolicyEntry } from '../checks/facts/policy.js'
import { ignoreText, type Ignore } from '../checks/judge/ignores.js'
import { RULE_IDS } from '../checks/rules/list.js'
import { gateOf, LOAD_GATES } from '../checks/rules/rule.js'
import { SetupError } from '../primitives/errors.js'
import type { Finding } from '../primitives/finding.js'
import { code, didYouMean } from '../primitives/phrases.js'
import { readCheckoutFile } from './documents.js'

export const IGNORE_FILE = '.headless-gate-ignore'

/** The rules of `rehearse_guards`, which judge calls that the step did not list. */
const GUARD_WARNINGS = ['permissions/guard-gap']

type CheckoutFile = 'ignore file' | 'policy file'
type Objection = Pick<Finding, 'cause' | 'fix'>

export function readIgnoreInput(typed: string): Ignore[] {
  return readLines(typed, 'Input `ignore`').map(({ ignore }) => ignore)
}

export function readIgnoreFile(directory: string): PolicyEntry[] {
  const file = path.join(directory, IGNORE_FILE)
  return readLines(readCheckoutFile(IGNORE_FILE, directory) ?? '', code(IGNORE_FILE), file).map(
    ({ ignore, line }) => ({ key: 'ignore', value: ignoreText(ignore), at: { file, line } }),
  )
}

/** Undefined for a blank line or a comment. */
export function ignoreOn(line: string): Ignore | undefined {
  const [, rule, pattern] = /^(\S+)\s*(.*)$/.exec(line.replace(/(^|\s)#.*/, '').trim()) ?? []
  if (!rule) return undefined
  return { rule: rule.toLowerCase(), pattern: pattern?.replace(/^(["'])(.*)\1$/, '$2') || undefined }
}

function readLines(text: string, origin: string, file?: string): { ignore: Ignore; line: number }[] {
  const entries = text.split(/\r\n?|\n/).flatMap((typed, index) => {
    const ignore = ignoreOn(typed)
    return ignore ? { ignore, line: index + 1 } : []
  })
  const findings = entries.flatMap(({ ignore: { rule }, line }): Finding[] => {
    const objection = objectionToIgnoring(rule, file === undefined ? undefined : 'ignore file')
    if (!objection) return []
    const named = /^[a-z]+(\/[a-z-]+)?$/.test(rule) ? code(rule) : 'its entry'
    const at = file === undefined ? undefined : { file, line }
    return [{ title: `${origin} cannot ignore ${named} on line ${line}`, ...objection, at }]
  })
  if (findings.length > 0) throw new SetupError('input', ...findings)
  return entries
}

export function objectionToIgnoring(rule: string, file?: CheckoutFile): Objection | undefined {
  if (!RULE_IDS.includes(rule)) {
    const fix = `Write \`RULE\` or \`RULE PATTERN\`, with the id that the finding shows.${didYouMean(rule, RULE_IDS)}`
    return { cause: 'no rule has that id', fix }
  }
  if (gateOf(rule) === 'setup') return { cause: 'the rules of `setup` always apply', fix: 'Remove the line.' }
  return file && limitOfCheckout(rule, file, 'ignore')
}

/** A file that comes with the checkout may soften only findings about the checkout. */
export function maySoften(id: string, file: CheckoutFile): boolean {
  return LOAD_GATES.includes(gateOf(id)) || (file === 'policy file' && GUARD_WARNINGS.includes(id))
}

export function limitOfCheckout(id: string, file: CheckoutFile, input: string): Objection | undefined {
  if (maySoften(id, file)) return undefined
  const rules = file === 'policy file' ? GUARD_WARNINGS.map((rule) => ` and the rule ${code(rule)}`) : []
  return {
    cause: `this file can only relax the gates ${LOAD_GATES.map(code).join(', ')}${rules.join('')}`,
    fix: `Move the line to the input ${code(input)}.`,
  }
}
