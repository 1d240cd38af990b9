// The parts of the CLI's stream and answers that only a rehearsal reads.
import * as z from 'zod'
import type { HookAnswer } from '../../checks/facts/rehearsal.js'
import { parseOrUndefined, type JsonObject } from '../../primitives/json.js'
import { listOf, maybe, maybeFlag, maybeNumber, maybeText } from '../../primitives/lenient.js'
import type { Line } from '../../transcript/stream/line.js'

function read<T extends z.ZodType>(schema: T, { bytes }: Line): z.output<T> | undefined {
  return maybe(schema).parse(parseOrUndefined(bytes.toString()))
}

const hookResponse = z.object({
  subtype: z.literal('hook_response'),
  hook_event: z.enum(['PreToolUse', 'PermissionRequest']),
  exit_code: maybeNumber,
  outcome: maybeText,
  stdout: maybeText,
  stderr: maybeText,
})
const decision = maybe(z.enum(['deny', 'ask', 'allow']))
const input = maybe(z.record(z.string(), z.unknown()))
const hookOutput = z.object({
  decision: maybe(z.enum(['block', 'approve']).transform((old) => (old === 'block' ? 'deny' : 'allow'))),
  hookSpecificOutput: maybe(
    z.object({
      permissionDecision: maybe(z.enum(['deny', 'ask', 'allow', 'defer'])),
      permissionDecisionReason: maybeText,
      updatedInput: input,
      decision: maybe(z.object({ behavior: decision, updatedInput: input })),
    }),
  ),
})

export function hookIdIn(line: Line): string | undefined {
  return read(z.object({ hook_id: z.string() }), line)?.hook_id
}

export interface FullHookAnswer extends HookAnswer {
  reason?: string
  rewrittenTo?: JsonObject
  defers?: boolean
  /** Grows with the time at which the hook started. */
  order?: number
}

export function hookAnswerIn(line: Line): FullHookAnswer | undefined {
  const response = read(hookResponse, line)
  if (!response) return undefined
  const { hook_event: event, exit_code: exitCode, outcome, stdout = '', stderr = '' } = response
  const json = outcome === 'success' ? maybe(hookOutput).parse(parseOrUndefined(stdout)) : undefined
  const specific = json?.hookSpecificOutput
  const said = specific?.permissionDecision ?? specific?.decision?.behavior ?? json?.decision
  return {
    event,
    exitCode,
    timedOut: outcome === 'cancelled',
    // After malformed JSON, the CLI prints its whole schema.
    output: (stderr.split('\n\nExpected schema:', 1)[0] || stdout).trim(),
    decision: exitCode === 2 ? 'deny' : said === 'defer' ? undefined : said,
    reason: specific?.permissionDecisionReason,
    rewrittenTo: specific?.updatedInput ?? specific?.decision?.updatedInput,
    defers: said === 'defer',
  }
}

const resultNotes = z.object({ tool_result_meta: listOf(z.object({ refused_by: maybeText })) })

/** `rule` or `hook`, where one of them refused the call whose result this is. */
export function refuserIn(line: Line): string | undefined {
  return read(resultNotes, line)?.tool_result_meta[0]?.refused_by
}

const refusal = z.object({
  subtype: z.literal('permission_denied'),
  tool_use_id: z.string(),
  decision_reason_type: maybeText,
})

export function refusalIn(line: Line): { id: string; reasonType?: string } | undefined {
  const notice = read(refusal, line)
  return notice && { id: notice.tool_use_id, reasonType: notice.decision_reason_type }
}

export function permissionModeIn(line: Line): string | undefined {
  return read(z.object({ permissionMode: z.string() }), line)?.permissionMode
}

const hookCallback = z.object({
  request: z.object({
    subtype: z.literal('hook_callback'),
    tool_use_id: z.string(),
    input: z.object({ cwd: maybeText, permission_mode: maybeText }),
  }),
})

/** What the lock hook is told of a call. */
export function callbackIn(line: Line): { id: string; cwd?: string; mode?: string } | undefined {
  const request = read(hookCallback, line)?.request
  return request && { id: request.tool_use_id, cwd: request.input.cwd, mode: request.input.permission_mode }
}

const listedHook = z.object({
  event: z.string(),
  matcher: z.string(),
  commandText: z.string(),
  condition: maybeText,
  disabled: maybeFlag,
})
export type ListedHook = Omit<z.output<typeof listedHook>, 'disabled'>

export function decodeHooks(response: unknown): ListedHook[] | undefined {
  const listing = maybe(z.object({ hooks: listOf(listedHook) })).parse(response)
  return listing?.hooks.filter(({ disabled }) => !disabled)
}

const denyRules = listOf(z.object({ behavior: z.literal('deny'), rule: z.string(), source: maybeText }))

export function decodeDenyRules(response: unknown): string[] | undefined {
  const listing = maybe(z.object({ state: z.object({ rules: denyRules }) })).parse(response)
  // The CLI lists what `--tools` leaves out as rules, though nobody wrote them.
  return listing?.state.rules.flatMap(({ rule, source }) => (source === 'toolsNarrowing' ? [] : rule))
}
