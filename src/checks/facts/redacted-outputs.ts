import type { Redactor } from '../../primitives/redact/redactor.js'
import type { Run } from '../../transcript/stream/run.js'
import { answerOf, structuredOutputOf } from '../../transcript/stream/structured-output.js'
import type { Policy } from './policy.js'

/** An output that a later step gets with `***` in it. */
export interface RedactedOutput {
  name: 'result' | 'structured_output'
  /** The names or kinds of the secrets. */
  labels: string[]
}

export function redactedOutputs(runs: Run[], policy: Policy, redactor: Redactor): RedactedOutput[] {
  const last = runs.at(-1)
  const outputs: RedactedOutput[] = [
    {
      name: 'structured_output',
      labels: redactor.labelsIn(structuredOutputOf(last, policy.outputSchema?.isWrapped)),
    },
    { name: 'result', labels: redactor.labelsIn(answerOf(last)) },
  ]
  return outputs.filter(({ labels }) => labels.length > 0)
}
