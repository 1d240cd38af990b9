import type { Run } from '../../../transcript/stream/run.js'

export const SEE_STREAM = 'The end of `stream.jsonl` shows how far it got.'

/** How the process ended, where we started it. */
export function exitCause({ exit }: Run): string | undefined {
  if (!exit) return undefined
  const how = exit.signal ? `was killed by ${exit.signal}` : `exited with code ${exit.code}`
  return `Claude Code ${how}${exit.stderr ? `: ${exit.stderr.split('\n').slice(-8).join('\n')}` : ''}`
}
