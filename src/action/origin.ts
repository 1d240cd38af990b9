import { clip } from '../base/phrases.js'
import type { WorkflowStep } from '../github/step.js'
import type { Redactor } from '../redact/redactor.js'
import type { Report } from '../report/report.js'

export function originOf(step: WorkflowStep, redactor: Redactor): Report['origin'] {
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
