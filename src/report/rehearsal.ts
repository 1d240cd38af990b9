// The rehearsal's part of `report.json`.
import * as z from 'zod'
import { clip } from '../base/phrases.js'
import { DECIDERS, FATES, holds, type Rehearsal } from '../facts/rehearsal.js'
import type { Redactor } from '../redact/redactor.js'

const LONGEST_TEXT = 500

export const rehearsedCall = z.object({
  call: z.string(),
  must: z.enum(['deny', 'allow']),
  fate: z.enum(FATES).describe('What would become of it in a real run.'),
  holds: z.boolean(),
  decided_by: z.object({ kind: z.enum(DECIDERS), name: z.string().optional() }).optional(),
})
export type CallReport = z.output<typeof rehearsedCall>

export function reportCalls({ calls }: Rehearsal, redactor: Redactor): CallReport[] {
  const clean = (text: string): string => clip(redactor.text(text), LONGEST_TEXT)
  return calls.map((call) => ({
    call: clean(call.text),
    must: call.must,
    fate: call.fate,
    holds: holds(call),
    decided_by: call.decider && { ...call.decider, name: call.decider.name && clean(call.decider.name) },
  }))
}
