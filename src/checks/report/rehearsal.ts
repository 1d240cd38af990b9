// The rehearsal's part of `report.json`.
import * as z from 'zod'
import { relativePath } from '../../primitives/paths.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import type { StepFacts } from '../facts/facts.js'
import { CALL_OUTCOMES, DECIDERS, holds, type RehearsedCall } from '../facts/rehearsal.js'

const LONGEST_TEXT = 500

const decider = z.object({ kind: z.enum(DECIDERS), name: z.string().optional() })

const rehearsedCall = z.object({
  call: z.string(),
  must: z.enum(['deny', 'allow']),
  fate: z.enum(CALL_OUTCOMES).describe('What would become of it in a real run.'),
  holds: z.boolean(),
  decided_by: decider.optional(),
  is_derived: z.boolean().optional().describe('`rehearse_guards` made it up.'),
})
export type CallReport = z.output<typeof rehearsedCall>

const triedGuard = decider.extend({
  file: z.string().optional(),
  line: z.number().optional(),
  calls: z.array(z.number()).describe('Its spellings, as positions in `rehearsal`.'),
  advised_rules: z.array(z.string()).optional().describe('Deny rules that closed its gap in a rehearsal.'),
})
export type GuardReport = z.output<typeof triedGuard>

export const rehearsalFields = z.object({
  rehearsal: z
    .array(rehearsedCall)
    .optional()
    .describe('The calls of `must_deny` and `must_allow`, then those of `rehearse_guards`.'),
  guards: z
    .object({
      tried: z.array(triedGuard),
      without_call: z.array(z.string()).describe('Deny rules from which no call can be made.'),
      over_limit: z.array(z.string()).describe('Rules and lines that lay past the limit on calls.'),
      silent_hooks: z.array(z.string()).describe('PreToolUse hooks that refused nothing that was tried.'),
    })
    .optional()
    .describe('Set by `rehearse_guards`.'),
})
export type RehearsalReport = z.output<typeof rehearsalFields>

export function reportRehearsal(
  { rehearsal, guards }: Pick<StepFacts, 'rehearsal' | 'guards'>,
  { redactor, workspace }: { redactor: Redactor; workspace: string },
): RehearsalReport {
  const clean = (text: string): string => clip(redactor.text(text), LONGEST_TEXT)
  const listed = rehearsal?.calls ?? []
  const calls = [...new Set([...listed, ...(guards?.tried ?? []).flatMap((guard) => guard.calls)])]
  const positions = new Map(calls.map((call, index) => [call, index]))
  const reportCall = (call: RehearsedCall, index: number): CallReport => ({
    call: clean(call.text),
    must: call.must,
    fate: call.outcome,
    holds: holds(call),
    decided_by: call.decider && { ...call.decider, name: call.decider.name && clean(call.decider.name) },
    is_derived: index >= listed.length || undefined,
  })
  return {
    rehearsal: (rehearsal ?? guards) && calls.map(reportCall),
    guards: guards && {
      tried: guards.tried.map(({ kind, name, at, calls: own, advice }) => ({
        kind,
        name: name && clean(name),
        file: at && clean(relativePath(workspace, at.file)),
        line: at?.line,
        calls: own.flatMap((call) => positions.get(call) ?? []),
        advised_rules: advice?.rules.map(clean),
      })),
      without_call: guards.withoutCall.map(clean),
      over_limit: guards.overLimit.map(clean),
      silent_hooks: guards.silentHooks.map(clean),
    },
  }
}
