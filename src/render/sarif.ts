// The findings as SARIF 2.1.0, within the limits of GitHub's code scanning.
import type { JsonObject } from '../base/json.js'
import { clip } from '../base/phrases.js'
import { RULES_PAGE, VERSION } from '../base/product.js'
import { redactRecord } from '../redact/record.js'
import type { Redactor } from '../redact/redactor.js'
import type { Report } from '../report/report.js'
import { RULES } from '../rules/list.js'
import type { Rule } from '../rules/rule.js'
import { inertText } from './log-text.js'
import { findingsAt, ruleLink } from './verdict.js'

const MOST_RESULTS = 25_000
const DESCRIPTION_CHARACTERS = 1024

export interface SarifSetting {
  /** Where a finding with no file in the repository goes. */
  workflowFile: string
  /** Keeps one step's alerts from closing another's. */
  category: string
  hash(text: string): string
  redactor: Redactor
}

export function renderSarif(
  report: Report,
  { workflowFile, category, hash, redactor }: SarifSetting,
): JsonObject {
  const entries = [...findingsAt(report, 'fail'), ...findingsAt(report, 'warn')].slice(0, MOST_RESULTS)
  const rules = RULES.filter(({ id }) => entries.some(({ rule }) => rule === id))
  const occurrences = new Map<string, number>()
  const results = entries.map(({ rule, subject, file, line, level, message, fix }) => {
    const identity = JSON.stringify([rule, file, subject])
    occurrences.set(identity, (occurrences.get(identity) ?? 0) + 1)
    const isInRepository = file !== undefined && !/^(\/|\w:)/.test(file)
    const uri = (isInRepository ? file : workflowFile).split('/').map(encodeURIComponent).join('/')
    return {
      ruleId: rule,
      level: level === 'fail' ? 'error' : 'warning',
      // Square brackets would make links.
      message: { text: inertText(`${message}\nFix: ${fix}`).replace(/[[\]]/g, '\\$&') },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri },
            region: { startLine: (isInRepository && line) || 1 },
          },
        },
      ],
      partialFingerprints: { primaryLocationLineHash: `${hash(identity)}:${occurrences.get(identity)}` },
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
        results: redactRecord(results, redactor),
      },
    ],
  }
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
