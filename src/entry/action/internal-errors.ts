// How a step reports an error of ours that left it without a report, or came after the report.
import { appendFileSync } from 'node:fs'
import * as core from '@actions/core'
import { prose } from '../../output/render/markdown-text.js'
import { isSystemError, reasonOf } from '../../primitives/errors.js'
import { logLine } from '../../primitives/log-text.js'
import { REPOSITORY } from '../../primitives/product.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import { saveState } from './state.js'
import { writeStepFile } from './step-files.js'

/** There is no verdict, so the step is red. The post step then judges what the transcript holds. */
export function failWithoutVerdict(error: unknown, redactor: Redactor): void {
  const reason = safeReason(error, redactor)
  const fix = isSystemError(error)
    ? 'Check that the runner’s temp folder can be written and that its disk has room.'
    : `Please report this at https://github.com/${REPOSITORY}/issues.`
  core.error(`headless-gate could not go on: ${reason}\nFix: ${fix}`)
  writeStepFile('GITHUB_OUTPUT', () => {
    core.setOutput('conclusion', 'failure')
    core.setOutput('failed_gates', 'setup')
  })
  writeStepFile('GITHUB_STEP_SUMMARY', (file) =>
    appendFileSync(
      file,
      `### ❌ headless-gate could not go on\n\n${prose(reason)}\n\n**Fix:** ${prose(fix)}\n`,
    ),
  )
  saveState({ crash: reason.slice(0, 1000) })
}

export function warnAfterVerdict(error: unknown, redactor: Redactor): void {
  const reason = safeReason(error, redactor)
  core.warning(`The verdict stands, but publishing it or cleaning up failed: ${reason}`, {
    title: 'headless-gate',
  })
}

/** Redacted again once it is formatted, which may join the pieces of a secret. */
function safeReason(error: unknown, redactor: Redactor): string {
  return redactor.text(logLine(redactor.text(reasonOf(error))))
}
