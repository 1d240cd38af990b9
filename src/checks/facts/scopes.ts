import { isRecorded, showsPrompt, type Run } from '../../transcript/stream/run.js'
import type { FactName, Facts, StepFacts } from './facts.js'

/** The facts that one check of a rule sees, and why others are missing. */
export interface Scope {
  facts: Facts
  lacks: StepFacts['lacks']
}

const RUN_FACTS: readonly FactName[] = ['run', 'init', 'prompted', 'outputCheck']

/** Gives one scope for each run if any of the needed facts is a run's, and else one for the step. */
export type Scopes = (needs: readonly FactName[]) => Scope[]

export function scopesOf({ lacks, ...step }: StepFacts): Scopes {
  const whole = { ...step, paidRuns: step.runs.some(gotPrompt) ? step.runs : undefined }
  const ofRuns = step.runs.map((run): Scope => ({
    facts: {
      ...whole,
      run,
      // Of a CLI that we started, `init` alone would be half an answer.
      init: isRecorded(run) || step.repo ? run.init : undefined,
      prompted: gotPrompt(run) ? run : undefined,
      outputCheck: gotPrompt(run) ? step.outputChecks?.get(run) : undefined,
    },
    lacks: isRecorded(run) ? { ...lacks, init: 'the recording has no init event' } : lacks,
  }))
  return (needs) =>
    ofRuns.length > 0 && needs.some((name) => RUN_FACTS.includes(name)) ? ofRuns : [{ facts: whole, lacks }]
}

export function missingFrom({ facts }: Scope, needs: readonly FactName[]): FactName[] {
  return needs.filter((name) => facts[name] === undefined)
}

function gotPrompt(run: Run): boolean {
  return isRecorded(run) ? run.wasPromptSent !== false : showsPrompt(run) && run.stop !== 'fault'
}
