import type { Run } from '../stream/run.js'
import { structuredOutputOf } from '../stream/structured-output.js'
import type { Policy } from './policy.js'

/** A run's structured output, held against the schemas. */
export interface OutputCheck {
  /** Undefined when the run gave none. */
  value: unknown
  schemaErrors: string[]
  passErrors: string[]
}

/** Undefined when no schema is given. */
export function checkOutputs(
  runs: Run[],
  { outputSchema, passSchema }: Policy,
): Map<Run, OutputCheck> | undefined {
  if (!outputSchema && !passSchema) return undefined
  const check = (run: Run): OutputCheck => {
    const value = structuredOutputOf(run, outputSchema?.isWrapped)
    if (value === undefined) return { value, schemaErrors: [], passErrors: [] }
    const schemaErrors = outputSchema?.check(value) ?? []
    return {
      value,
      schemaErrors,
      passErrors: schemaErrors.length > 0 ? [] : (passSchema?.check(value) ?? []),
    }
  }
  return new Map(runs.map((run) => [run, check(run)]))
}
