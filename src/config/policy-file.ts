// Reads `.headless-gate.yml`, whose keys are inputs of `check`.
import path from 'node:path'
import { POLICY_KEYS, type PolicyEntry, type PolicyKey } from '../checks/facts/policy.js'
import { ignoreText } from '../checks/judge/ignores.js'
import { SetupError } from '../primitives/errors.js'
import type { Finding } from '../primitives/finding.js'
import { code, didYouMean } from '../primitives/phrases.js'
import { namesIn } from '../project/folders.js'
import { splitRules } from '../project/permission-rule.js'
import { toolRules } from './beta-flags.js'
import { readCalls } from './calls.js'
import { readCheckoutFile } from './documents.js'
import { ignoreOn, limitOfCheckout, objectionToIgnoring } from './ignores.js'
import { INPUTS, type Input } from './inputs.js'
import { fieldsIn, QUOTE_IT, type Field } from './policy-yaml.js'
import { whatItIs } from './values.js'

export const POLICY_FILE = '.headless-gate.yml'

/** A policy under a similar name would have no effect, and nobody would notice. */
const SIMILAR_NAME = /^\.headless[-_]?gate\.ya?ml$/i

type Objection = Pick<Finding, 'cause' | 'fix'>

export function readPolicyFile(directory: string): PolicyEntry[] {
  const text = readCheckoutFile(POLICY_FILE, directory)
  const fields = text ? fieldsIn(text, path.join(directory, POLICY_FILE), POLICY_FILE) : []
  const read = fields.flatMap(readField)
  const entries = read.filter((each) => 'key' in each)
  const findings = [
    ...wrongNames(directory),
    ...read.filter((each) => 'title' in each),
    ...conflicts(entries),
  ]
  if (findings.length > 0) throw new SetupError('input', ...findings)
  return entries
}

function readField({ key: typed, at, isList, lines }: Field): (PolicyEntry | Finding)[] {
  const key = POLICY_KEYS.find((known) => known === typed)
  if (!key) return [unknownKey(typed, at)]
  const { type }: Input = INPUTS[key]
  const invalid = (objection: Objection, place = at): Finding => ({
    subject: key,
    title: `${code(key)} in ${code(POLICY_FILE)} is not valid on line ${place.line}`,
    ...objection,
    at: place,
  })
  if (!type.isList && (isList || lines.length > 1))
    return [invalid({ cause: 'it is a list', fix: 'Give one value, on the line of the key.' })]
  return lines.flatMap(({ text, at: place }): (PolicyEntry | Finding)[] => {
    const values =
      text === undefined ? { cause: 'YAML does not read it as text', fix: QUOTE_IT } : valuesOn(key, text)
    return Array.isArray(values)
      ? values.map((value) => ({ key, value, at: place }))
      : [invalid(values, place)]
  })
}

function valuesOn(key: PolicyKey, line: string): string[] | Objection {
  if (key === 'must_deny' || key === 'must_allow') return callsOn(line)
  if (key === 'ignore') {
    const ignore = ignoreOn(line)
    return ignore ? (objectionToIgnoring(ignore.rule, 'policy file') ?? [ignoreText(ignore)]) : []
  }
  if (key === 'allowed_tools') {
    const rules = splitRules(toolRules([line]))
    const isFlag = rules.some((rule) => rule.startsWith('-'))
    return isFlag
      ? { cause: 'it contains a flag', fix: 'Give tools and rules, such as `Bash(npm test)`.' }
      : rules
  }
  const { type }: Input = INPUTS[key]
  const parsed = type.parser.safeParse(line)
  if (!parsed.success) return { cause: whatItIs(line), fix: `Give ${parsed.error.issues[0]?.message}` }
  const values = [parsed.data].flat().map(String)
  const [objection] =
    key === 'warn_only' ? values.flatMap((id) => limitOfCheckout(id, 'policy file', key) ?? []) : []
  return objection ?? values
}

function callsOn(line: string): string[] | Objection {
  try {
    return readCalls({ must_deny: line }).map(({ text }) => text)
  } catch (error) {
    const [finding] = error instanceof SetupError ? error.findings : []
    if (!finding) throw error
    return { cause: finding.cause, fix: finding.fix }
  }
}

function unknownKey(typed: string, at: Field['at']): Finding {
  const isInput = Object.hasOwn(INPUTS, typed)
  const named = /^[\w$-]{1,40}$/.test(typed) ? `the key ${code(typed)}` : 'a key'
  const hint = didYouMean(typed.replaceAll('-', '_'), POLICY_KEYS)
  return {
    subject: typed,
    title: `${code(POLICY_FILE)} does not accept ${named} on line ${at.line}`,
    cause: isInput ? 'only the step can set that input' : 'there is no such key',
    fix: isInput
      ? 'Move it to the step’s `with`, or give it to the command as a flag.'
      : hint.trim() || `Use one of ${POLICY_KEYS.map(code).join(', ')}.`,
    at,
  }
}

function conflicts(entries: PolicyEntry[]): Finding[] {
  const strict = new Set(entries.flatMap(({ key, value }) => (key === 'strict' ? value : [])))
  return entries
    .filter(({ key, value }) => key === 'warn_only' && strict.has(value))
    .map(({ value, at }) => ({
      subject: value,
      title: `${code(value)} is in both \`strict\` and \`warn_only\` of ${code(POLICY_FILE)}`,
      fix: 'Keep it in one.',
      at,
    }))
}

function wrongNames(directory: string): Finding[] {
  return namesIn(directory)
    .filter((name) => name !== POLICY_FILE && SIMILAR_NAME.test(name))
    .map((name) => ({
      subject: name,
      title: `${code(name)} is not read`,
      fix: `Rename it to ${code(POLICY_FILE)}.`,
      at: { file: path.join(directory, name) },
    }))
}
