import { closest } from 'fastest-levenshtein'
import type { UnusedInputs } from '../facts/workflow.js'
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

/** People leave out whole words, and by edits alone `timeout` would be nearer to `prompt` than to `timeout_minutes`. */
function nearestTo(typed: string, known: string[]): string {
  const longer = known.filter((name) => typed.split('_').every((word) => name.includes(word)))
  return closest(typed, longer.length > 0 ? longer : known)
}
