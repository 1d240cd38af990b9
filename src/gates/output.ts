import { code } from '../plain/phrases.js'
import type { Run } from '../stream/run.js'
import { structuredOutputOf } from '../stream/structured-output.js'
import { eachPrompt, fail, NOT_REACHED, skip, type Context, type Gate, type Outcome } from './gate.js'

export const output: Gate = {
  id: 'output',
  title: 'Structured output',
  phase: 'run',
  judge: eachPrompt((run, context) => {
    const failed = (note: string, title: string, cause: string | undefined, fix: string): Outcome => ({
      note,
      findings: [fail({ title, cause, fix })],
    })
    const { outputSchema, passSchema } = context.policy
    const gaveUp = run.results.find(({ ending }) => ending === 'output')
    if (gaveUp) {
      return failed(
        'never valid',
        'The model never gave valid structured output',
        gaveUp.text,
        'Explain the fields in the prompt, or loosen `json_schema`.',
      )
    }
    if (!outputSchema && !passSchema) return skip('no schema given')

    const value = structuredOutputOf(run, outputSchema?.isWrapped)
    if (value === undefined) {
      if (wasCutShort(run, context)) return skip(NOT_REACHED)
      const fix =
        'Tell the model in the prompt to finish with the `StructuredOutput` tool. A recorded run needs `--json-schema`.'
      return failed('missing', 'The structured output is missing', 'the run ended without giving any', fix)
    }
    const errors = outputSchema?.check(value) ?? []
    if (errors.length > 0) {
      return failed(
        'invalid',
        'The output does not match `json_schema`',
        errors.join('\n'),
        'Explain these fields in the prompt, or loosen the schema.',
      )
    }
    const objections = passSchema?.check(value) ?? []
    if (objections.length > 0) {
      return failed(
        'not a pass',
        'The output does not meet `pass_schema`',
        objections.join('\n'),
        'This is the model’s own answer: read the structured output, and act on it.',
      )
    }
    const unenforced = [outputSchema, passSchema].flatMap((schema) => schema?.unknownFormats ?? []).map(code)
    return {
      findings: [],
      note:
        unenforced.length > 0 ? `valid; format ${unenforced.join(', ')} is unknown and not checked` : 'valid',
    }
  }),
}

/** Under `warn_only` the other gate does not fail, and then the missing output must. */
function wasCutShort(run: Run, { hasFailed }: Context): boolean {
  const wasStopped =
    run.stop === 'budget' ||
    run.isTurnOpen ||
    run.results.some(({ ending }) => ending === 'budget' || ending === 'interrupted')
  return hasFailed(['api', 'completion'], run) || (wasStopped && hasFailed(['budget']))
}
