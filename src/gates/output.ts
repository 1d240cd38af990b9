import { code } from '../base/phrases.js'
import type { Run } from '../stream/run.js'
import { structuredOutputOf } from '../stream/structured-output.js'
import { eachPrompt, fail, NOT_REACHED, skip, type Context, type Gate, type Outcome } from './gate.js'

// prettier-ignore
const FAILURES = {
  'never valid': ['The model never gave valid structured output', 'Explain the fields in the prompt, or loosen `json_schema`.'],
  missing: ['The structured output is missing', 'Tell the model in the prompt to finish with the `StructuredOutput` tool. A recorded run needs `--json-schema`.'],
  invalid: ['The output does not match `json_schema`', 'Explain these fields in the prompt, or loosen the schema.'],
  'not a pass': ['The output does not meet `pass_schema`', 'This is the model’s own answer: read the structured output, and act on it.'],
} as const

export const output: Gate = {
  id: 'output',
  title: 'Structured output',
  phase: 'run',
  judge: eachPrompt((run, context) => {
    const { outputSchema, passSchema } = context.policy
    const gaveUp = run.results.find(({ ending }) => ending === 'output')
    if (gaveUp) return failed('never valid', run.outputRejection ?? gaveUp.text)
    if (!outputSchema && !passSchema) return skip('no schema given')

    const value = structuredOutputOf(run, outputSchema?.isWrapped)
    if (value === undefined)
      return wasCutShort(run, context) ? skip(NOT_REACHED) : failed('missing', run.outputRejection)
    const errors = outputSchema?.check(value) ?? []
    if (errors.length > 0) return failed('invalid', errors.join('\n'))
    const objections = passSchema?.check(value) ?? []
    if (objections.length > 0) return failed('not a pass', objections.join('\n'))

    const unknown = [outputSchema, passSchema].flatMap((schema) => schema?.unknownFormats ?? []).map(code)
    return {
      findings: [],
      note: unknown.length > 0 ? `valid; format ${unknown.join(', ')} is unknown and not checked` : 'valid',
    }
  }),
}

function failed(note: keyof typeof FAILURES, cause: string | undefined): Outcome {
  const [title, fix] = FAILURES[note]
  return { note, findings: [fail({ title, cause, fix })] }
}

/** Under `warn_only` the other gate does not fail, and then the missing output must. */
function wasCutShort(run: Run, { hasFailed }: Context): boolean {
  const wasStopped =
    run.stop === 'budget' ||
    run.isTurnOpen ||
    run.results.some(({ ending }) => ending === 'budget' || ending === 'interrupted')
  return hasFailed(['api', 'completion'], run) || (wasStopped && hasFailed(['budget']))
}
