import { closest, distance } from 'fastest-levenshtein'
import type { UnusedInputs } from '../checks/facts/workflow.js'
import { readClaudeEnv } from './claude-env.js'
import { INPUTS, type RawInputs } from './inputs.js'

export function unusedInputsOf(raw: RawInputs): UnusedInputs {
  const known = Object.keys(INPUTS)
  return {
    unknown: Object.keys(raw)
      .filter((name) => !known.includes(name))
      .map((name) => ({ name, nearest: nearestTo(name.replaceAll('-', '_'), known) })),
    envLines: readClaudeEnv(raw.claude_env).skippedLines,
  }
}

/** People drop and add whole words too: by edits alone, `timeout` is nearer to `prompt` than to `timeout_minutes`. */
function nearestTo(typed: string, known: string[]): string {
  const words = typed.split('_')
  const related = known.filter(
    (name) =>
      distance(typed, name) <= 2 || words.includes(name) || words.every((word) => name.includes(word)),
  )
  return closest(typed, related.length > 0 ? related : known)
}
