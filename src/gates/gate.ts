import { count } from '../base/phrases.js'
import type { Problem } from '../base/problem.js'
import type { Init } from '../stream/event.js'
import { showsPrompt, type Run } from '../stream/run.js'
import type { Evidence } from './evidence.js'

export interface Finding extends Problem {
  level: 'fail' | 'warn'
  /** The runs that it is about; absent when it is about the whole step. */
  runs?: Run[]
}

export interface Outcome {
  findings: Finding[]
  /** What was seen, or why nothing was checked. */
  note: string
  isSkipped?: true
}

export interface Context extends Evidence {
  /** Whether one of these earlier gates has failed, after `warn_only` and `strict`, for this run if one is given. */
  hasFailed(gates: readonly string[], run?: Run): boolean
}

export interface Gate {
  id: string
  title: string
  /** The `load` gates decide whether the prompt is sent. */
  phase: 'load' | 'run'
  judge(context: Context): Outcome
}

export const NOT_REACHED = 'not reached'

export function fail(problem: Problem): Finding {
  return { ...problem, level: 'fail' }
}

export function warn(problem: Problem): Finding {
  return { ...problem, level: 'warn' }
}

export function skip(reason: string): Outcome {
  return { findings: [], note: reason, isSkipped: true }
}

/** Judges each run alone and joins the outcomes. */
export function eachRun(judge: (run: Run, context: Context) => Outcome): Gate['judge'] {
  return (context) => {
    const outcomes = context.runs.map((run) => ({ ...judge(run, context), run }))
    const checked = outcomes.filter((outcome) => !outcome.isSkipped)
    const [first] = checked
    if (!first) return skip(outcomes[0]?.note ?? NOT_REACHED)

    const findings = new Map<string, Finding & { runs: Run[] }>()
    for (const { run, findings: found } of checked) {
      for (const finding of found) {
        const key = JSON.stringify(finding)
        const same = findings.get(key) ?? { ...finding, runs: [] }
        same.runs.push(run)
        findings.set(key, same)
      }
    }
    const share = `${checked.length} of ${count(outcomes.length, 'session')} checked`
    return { findings: [...findings.values()], note: outcomes.length === 1 ? first.note : share }
  }
}

/** For a gate that reads what loaded. */
export function eachLoad(judge: (init: Init, run: Run, context: Context) => Outcome): Gate['judge'] {
  return eachRun((run, context) => {
    if (context.policy.mode !== 'replay')
      return run.init && context.load ? judge(run.init, run, context) : skip(NOT_REACHED)
    return run.init ? judge(run.init, run, context) : skip('the recording has no init event')
  })
}

/** For a gate that reads what happened after the prompt. */
export function eachPrompt(judge: (run: Run, context: Context) => Outcome): Gate['judge'] {
  return eachRun((run, context) => whyNoPrompt(run, context) ?? judge(run, context))
}

export function whyNoPrompt(run: Run, { policy }: Context): Outcome | undefined {
  if (policy.mode === 'check') return skip('not part of a check')
  const isReached =
    policy.mode === 'replay' ? run.wasPromptSent !== false : showsPrompt(run) && run.stop !== 'fault'
  return isReached ? undefined : skip(NOT_REACHED)
}
