// The only place that makes a verdict.
import type { Evidence } from './gates/evidence.js'
import type { Context, Finding, Gate } from './gates/gate.js'
import { GATES } from './gates/index.js'
import type { Run } from './stream/run.js'

export interface GateVerdict {
  id: string
  title: string
  status: 'pass' | 'warn' | 'fail' | 'skip'
  note: string
  findings: Finding[]
}

export interface Verdict {
  conclusion: 'success' | 'failure'
  gates: GateVerdict[]
}

export function judge(evidence: Evidence, gates: readonly Gate[] = GATES): Verdict {
  const { warnOnly, strict } = evidence.policy
  const verdicts: GateVerdict[] = []
  const context: Context = {
    ...evidence,
    hasFailed: (ids, run) => verdicts.some((gate) => ids.includes(gate.id) && failsFor(gate, run)),
  }
  for (const { id, title, judge: judgeGate } of gates) {
    const outcome = judgeGate(context)
    const forced = warnOnly.includes(id) ? 'warn' : strict.includes(id) ? 'fail' : undefined
    const findings = outcome.findings.map((finding) => ({ ...finding, level: forced ?? finding.level }))
    const worst = (['fail', 'warn'] as const).find((level) =>
      findings.some((finding) => finding.level === level),
    )
    verdicts.push({
      id,
      title,
      findings,
      note: outcome.note,
      status: worst ?? (outcome.isSkipped ? 'skip' : 'pass'),
    })
  }
  const hasFailure = verdicts.some(({ status }) => status === 'fail')
  return { conclusion: hasFailure ? 'failure' : 'success', gates: verdicts }
}

/** The verdict that decides whether the prompt is sent. */
export function judgeLoad(evidence: Evidence): Verdict {
  return judge(
    evidence,
    GATES.filter(({ phase }) => phase === 'load'),
  )
}

export function failsFor({ findings }: GateVerdict, run?: Run): boolean {
  return findings.some(({ level, runs }) => level === 'fail' && (!run || runs?.includes(run)))
}
