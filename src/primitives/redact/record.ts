// The last redaction of a finished record. Texts leave through `Redactor.text`, once they are formatted.
import { isObject } from '../json.js'
import type { Redactor } from './redactor.js'

/** Programs read these, and they hold only words and hashes of ours, which a weak password may happen to equal. */
// prettier-ignore
const OUR_OWN = new Set([
  'mode', 'conclusion', 'id', 'status', 'level', 'rule', 'kind', 'outcome', 'failed_gates', 'step', 'event', 'commit',
  'started_at', 'must', 'fate', 'effect', 'ruleId', 'automationDetails', 'partialFingerprints',
])

/** For the report, the annotations and SARIF's results. Keys and numbers are ours too, except in the model's output. */
export function redactRecord<T>(record: T, redactor: Redactor): T {
  if (typeof record === 'string') return redactor.text(record) as T
  if (Array.isArray(record)) return record.map((item: unknown) => redactRecord(item, redactor)) as T
  if (!isObject(record)) return record
  const field = (key: string, value: unknown): unknown => {
    if (key === 'structured_output') return redactor.value(value)
    return OUR_OWN.has(key) ? value : redactRecord(value, redactor)
  }
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, field(key, value)])) as T
}
