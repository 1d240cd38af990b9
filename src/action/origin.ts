import { clip } from '../base/phrases.js'
import type { Inputs } from '../config/read-inputs.js'
import { describeStep } from '../github/step.js'
import type { Redactor } from '../redact/redactor.js'
import type { Report } from '../report/report.js'

export function originOf(inputs: Inputs, redactor: Redactor): Report['origin'] {
  const step = describeStep(inputs)
  return {
    step: step.key,
    event: step.event,
    commit: step.commit,
    workflow: redactor.text(step.workflow),
    run_id: step.run,
    pull_request: step.pullRequest?.number,
    label: step.ownLabel && clip(redactor.text(step.ownLabel), 100),
  }
}
