// What one call proves: about itself, or about some of the commands in it.
import { signsIn } from '../../project/command-output.js'
import type { ShellLine, SimpleCommand } from '../../project/shell-line.js'
import { plainError } from './decode-tool-result.js'
import type { ToolResult } from './event.js'

/** From the least to the most that a call can show. */
export const OUTCOMES = [
  /** The stream holds no result. */
  'unfinished',
  'denied',
  /** It did not succeed, and may not have run. */
  'not-reached',
  'failed',
  /** It went to the background, and the stream does not hold its end. */
  'running',
  /** The status is that of another command. */
  'doubtful',
  'succeeded',
] as const

export interface Proof {
  outcome: (typeof OUTCOMES)[number]
  /** Never cut, since half a secret would escape redaction. */
  error?: string
}

export function proofOfCall({ error, errorKind, isStillRunning }: ToolResult): Proof {
  if (error === undefined) return { outcome: isStillRunning ? 'running' : 'succeeded' }
  return { outcome: errorKind === 'denied' ? 'denied' : 'failed', error: plainError(error) }
}

/** Where several of `targets` ran, `counts` says whether any success is enough, or the last of them decides. */
export function proofOfCommands(
  result: ToolResult,
  line: ShellLine,
  targets: SimpleCommand[],
  counts: 'any' | 'last',
): Proof {
  const whole = proofOfCall(result)
  if (whole.outcome === 'denied' || whole.outcome === 'running') return whole
  if (result.errorKind && result.errorKind !== 'unreachable') return { ...whole, outcome: 'not-reached' }

  const output = result.error ?? result.output ?? ''
  const isUnknown = result.hidesStatus && !targets.includes(line.commands.at(-1) as SimpleCommand)
  const mixed = counts === 'any' ? 'succeeded' : 'failed'
  const statuses = new Set(
    line
      .statusesOf(targets, isUnknown ? undefined : result.error === undefined, output)
      .map((commandStatus) => (commandStatus === 'failed-after-success' ? mixed : commandStatus)),
  )
  if (statuses.size === 1 && statuses.has('succeeded')) return { outcome: 'succeeded' }
  const isWholeLine = targets.length === line.commands.length
  if (isWholeLine && whole.outcome === 'failed' && statuses.size === 1 && statuses.has('failed')) return whole

  const { error, hasDelivered, endsWithError } = signsIn(output, targets, line.commands)
  if (statuses.has('succeeded') && hasDelivered && (counts === 'any' || !endsWithError))
    return { outcome: 'succeeded' }
  if (statuses.has('failed') && (error || statuses.size === 1))
    return { outcome: 'failed', error: error ?? output }
  return statuses.has('succeeded') ? { outcome: 'doubtful' } : { ...whole, outcome: 'not-reached' }
}
