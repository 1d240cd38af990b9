// The comparison's part of `report.json`.
import * as z from 'zod'
import { relativePath } from '../../primitives/paths.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import type { StepFacts } from '../facts/facts.js'
import type { Verdict } from '../judge/judge.js'
import { isAcceptance } from '../rules/change/widens.js'
import { unknownTexts, wordsFor } from '../rules/change/wording.js'

export const changeSchema = z.object({
  subject: z.string().describe('The rule, call, hook, server, tool, skill or setting.'),
  effect: z.enum(['widens', 'narrows', 'neutral']),
  is_certain: z
    .boolean()
    .optional()
    .describe('False where it counts as widening because we cannot show that it does not.'),
  kind: z.string(),
  label: z.string().describe('What happened, in a few words.'),
  detail: z.string().optional(),
  file: z.string().optional(),
  line: z.number().optional(),
  is_base_line: z.boolean().optional().describe('The line is that of the base commit.'),
  stops_working: z
    .boolean()
    .optional()
    .describe('Across versions: it no longer loads, or no longer goes through.'),
  ignored: z.boolean().optional(),
  first_version: z.string().optional().describe('The first version that has it.'),
  version_range: z
    .object({ after: z.string(), up_to: z.string() })
    .optional()
    .describe('Where the first version lies, if the search was cut short.'),
})

export const comparedSchema = z.object({
  base: z.object({ name: z.string(), commit: z.string(), is_of_pull_request: z.boolean() }).optional(),
  versions: z.object({ from: z.string(), to: z.string() }).optional(),
  not_compared: z.array(z.string()).default([]),
  no_base: z.string().optional().describe('Why a base that was wanted was not compared.'),
  only_new: z.boolean().optional(),
  approval: z
    .object({ approvers: z.array(z.string()), approved_by: z.string().optional() })
    .optional()
    .describe('On a pull request, with `approvers`.'),
})

export type ChangeReport = z.output<typeof changeSchema>

interface Setting {
  workspace: string
  redactor: Redactor
}

export function reportChanges(
  { comparison, missingBase, approval }: StepFacts,
  { gates, onlyNew }: Verdict,
  { workspace, redactor }: Setting,
): { changes?: ChangeReport[]; compared?: z.output<typeof comparedSchema> } {
  const clean = (text: string): string => clip(redactor.text(text), 500)
  const only_new = onlyNew || undefined
  if (!comparison)
    return { compared: missingBase && { no_base: clean(missingBase.cause), not_compared: [], only_new } }
  const { sides } = comparison
  const findings = gates.find(({ id }) => id === 'change')?.findings ?? []
  const ignored = new Set(
    findings.flatMap(({ isIgnored, subject, at }) => (isIgnored ? `${at?.file} ${subject}` : [])),
  )
  return {
    changes: comparison.changes.map((change) => {
      const { kind, effect, at, isAtOldLine, since, isLoss } = change
      const { label, subject, detail } = wordsFor(change, comparison)
      return {
        subject: clean(subject),
        effect,
        is_certain: effect === 'widens' ? !change.isUncertain : undefined,
        kind,
        label,
        detail: detail && clean(detail),
        file: at && clean(relativePath(workspace, at.file)),
        line: at?.line,
        is_base_line: (sides.kind === 'commits' && isAtOldLine) || undefined,
        stops_working: (sides.kind === 'versions' && isLoss) || undefined,
        ignored: ignored.has(`${at?.file} ${subject}`) || (!approval && isAcceptance(change)) || undefined,
        ...(since?.after
          ? { version_range: { after: since.after, up_to: since.first } }
          : { first_version: since?.first }),
      }
    }),
    compared: {
      ...(sides.kind === 'commits'
        ? {
            base: {
              name: clean(sides.name),
              commit: sides.commit,
              is_of_pull_request: sides.origin === 'pull-request',
            },
          }
        : { versions: { from: clean(sides.from), to: clean(sides.to) } }),
      not_compared: unknownTexts(comparison.notCompared).map(clean),
      only_new,
      approval: approval && {
        approvers: approval.approvers.map(clean),
        approved_by: approval.approvedBy && clean(approval.approvedBy),
      },
    },
  }
}
