// The findings as SARIF 2.1.0, within the limits of GitHub's code scanning.
import type { FindingReport, Report } from '../../checks/report/report.js'
import { RULES } from '../../checks/rules/list.js'
import type { Rule } from '../../checks/rules/rule.js'
import { identityOf } from '../../primitives/finding.js'
import type { JsonObject } from '../../primitives/json.js'
import { inertText } from '../../primitives/log-text.js'
import { clip } from '../../primitives/phrases.js'
import { RULES_PAGE, VERSION } from '../../primitives/product.js'
import { redactRecord } from '../../primitives/redact/record.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import { findingsAt, oldFindings, ruleLink } from './verdict.js'

const MOST_RESULTS = 25_000
const DESCRIPTION_CHARACTERS = 1024

export interface SarifSetting {
  /** Where a finding with no file in the repository goes. */
  workflowFile: string
  /** Keeps one step's alerts from closing another's. */
  category: string
  hash(text: string): string
  /** A file's path in the repository with no link in it, or undefined if it lies outside. */
  resolve(file: string): string | undefined
  redactor: Redactor
}

export function renderSarif(
  report: Report,
  { workflowFile, category, hash, resolve, redactor }: SarifSetting,
): JsonObject {
  // An alert that an upload lacks is closed, so what `only_new` excuses is listed too.
  const entries = [
    ...findingsAt(report, 'fail'),
    ...findingsAt(report, 'warn'),
    ...oldFindings(report),
  ].slice(0, MOST_RESULTS)
  const rules = RULES.filter(({ id }) => entries.some(({ rule }) => rule === id))
  const occurrences = new Map<string, number>()
  const results = entries.map((entry) => {
    const { rule, level, message, fix } = entry
    const identity = identityOf(entry)
    occurrences.set(identity, (occurrences.get(identity) ?? 0) + 1)
    const file = entry.file && resolve(entry.file)
    const uri = (file || workflowFile).split('/').map(encodeURIComponent).join('/')
    return {
      ruleId: rule,
      level: level === 'fail' ? 'error' : 'warning',
      // Square brackets would make links.
      message: { text: inertText(`${message}\nFix: ${fix}`).replace(/[[\]]/g, '\\$&') },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri },
            region: file ? regionOf(entry) : { startLine: 1 },
          },
        },
      ],
      // `upload-sarif` adds `primaryLocationLineHash`, and warns of any value there but its own.
      partialFingerprints: { 'headlessGateFinding/v1': `${hash(identity)}:${occurrences.get(identity)}` },
    }
  })
  const driver = {
    name: 'headless-gate',
    version: VERSION,
    informationUri: RULES_PAGE,
    rules: rules.map(describeRule),
  }
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver },
        automationDetails: { id: `${category}/` },
        columnKind: 'utf16CodeUnits',
        results: redactRecord(results, redactor),
      },
    ],
  }
}

function regionOf({ line, column, end_line, end_column }: FindingReport): JsonObject {
  return line
    ? { startLine: line, startColumn: column, endLine: end_line, endColumn: end_column }
    : { startLine: 1 }
}

function describeRule({ id, doc, level }: Rule): JsonObject {
  const text = doc.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1')
  return {
    id,
    shortDescription: { text: text.split(/(?<=\.)\s/, 1)[0] },
    fullDescription: { text: clip(text, DESCRIPTION_CHARACTERS) },
    help: { text: `${text}\n\n${ruleLink(id)}` },
    helpUri: ruleLink(id),
    defaultConfiguration: { level: level === 'warn' ? 'warning' : 'error' },
  }
}
