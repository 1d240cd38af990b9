// The `ignore` input and the ignore file.
import { lstatSync } from 'node:fs'
import path from 'node:path'
import type { Finding } from '../base/finding.js'
import { code, didYouMean } from '../base/phrases.js'
import { Refusal } from '../base/refusal.js'
import type { Ignore } from '../judge/ignores.js'
import { RULE_IDS } from '../rules/list.js'
import { gateOf, LOAD_GATES } from '../rules/rule.js'
import { readTextFile } from './documents.js'

const IGNORE_FILE = '.headless-gate-ignore'

export function readIgnoreInput(typed: string): Ignore[] {
  return readEntries(typed, 'Input `ignore`')
}

/** The file comes with the checkout, so it may waive only findings about the checkout. */
export function readIgnoreFile(directory: string): Ignore[] {
  const file = path.join(directory, IGNORE_FILE)
  if (!lstatSync(file, { throwIfNoEntry: false })) return []
  return readEntries(readTextFile(IGNORE_FILE, IGNORE_FILE, directory), code(IGNORE_FILE), file)
}

function readEntries(text: string, origin: string, file?: string): Ignore[] {
  const findings: Finding[] = []
  const entries = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [, typed, pattern] = /^(\S+)\s*(.*)$/.exec(line.replace(/(^|\s)#.*/, '').trim()) ?? []
    if (!typed) return []
    const rule = typed.toLowerCase()
    const objection = objectionTo(rule, file !== undefined)
    if (objection) {
      const named = /^[a-z]+(\/[a-z-]+)?$/.test(rule) ? code(typed) : 'its entry'
      const title = `${origin} cannot ignore ${named} on line ${index + 1}`
      findings.push({ title, ...objection, at: file === undefined ? undefined : { file, line: index + 1 } })
    }
    return { rule, pattern: pattern?.replace(/^(["'])(.*)\1$/, '$2') || undefined }
  })
  if (findings.length > 0) throw new Refusal('input', ...findings)
  return entries
}

function objectionTo(rule: string, isInFile: boolean): Pick<Finding, 'cause' | 'fix'> | undefined {
  if (!RULE_IDS.includes(rule)) {
    const fix = `Write \`RULE\` or \`RULE PATTERN\`, with the id that the finding shows.${didYouMean(rule, RULE_IDS)}`
    return { cause: 'no rule has that id', fix }
  }
  if (gateOf(rule) === 'setup') return { cause: 'the rules of `setup` always apply', fix: 'Remove the line.' }
  if (!isInFile || LOAD_GATES.includes(gateOf(rule))) return undefined
  return {
    cause: `the file covers only the gates ${LOAD_GATES.map(code).join(', ')}`,
    fix: 'Move the line to the input `ignore`.',
  }
}
