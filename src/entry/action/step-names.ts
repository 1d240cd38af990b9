// A step's names go into the comment and the receipt, and may hold a secret that only the main step knows to be one.
import type { WorkflowStep } from '../../inspect/github/step.js'
import { parseOrUndefined } from '../../primitives/json.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import { saveState, stateOf } from './state.js'

const NAMES = ['label', 'ownLabel', 'workflow', 'job'] as const
const NAME_CHARACTERS = 1000

export function saveRedactedNames(step: WorkflowStep, redactor: Redactor): void {
  const names = NAMES.map((name) => [name, step[name] && clip(redactor.text(step[name]), NAME_CHARACTERS)])
  saveState({ names: JSON.stringify(Object.fromEntries(names)) })
}

/** Changes nothing in the main step, which has no state. */
export function withSavedNames(step: WorkflowStep): WorkflowStep {
  return { ...step, ...(parseOrUndefined(stateOf('names')) as Partial<WorkflowStep> | undefined) }
}
