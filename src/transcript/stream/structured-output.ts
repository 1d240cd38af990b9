import { isObject } from '../../primitives/json.js'
import type { Run } from './run.js'

/** The last output that any turn gave; a turn woken later need not give one. Undefined when there is none. */
export function structuredOutputOf(run: Run | undefined, isWrapped = false): unknown {
  const given = run?.results.findLast(
    ({ structuredOutput }) => structuredOutput !== undefined && structuredOutput !== null,
  )
  const output = given?.structuredOutput
  return isWrapped && isObject(output) && 'value' in output ? output.value : output
}

/** The last answer that any turn gave. */
export function answerOf(run: Run | undefined): string | undefined {
  return run?.results.findLast((result) => result.answer)?.answer
}
