// How a tool call ended. The CLI's fields come first; its wording stands in where a subagent's message or an older CLI lacks them.
import { isObject, type JsonObject } from '../../primitives/json.js'
import type { ErrorKind, ToolResult, Veto } from './event.js'

// prettier-ignore
const KINDS_BY_WORDING: [ErrorKind, RegExp][] = [
  // The CLI says more of a tool that it has and keeps from this session.
  ['denied', /^No such tool available: \S+\. \S+ is (disabled|not available)/],
  ['unknown-tool', /^No such tool available: /],
  ['denied', /^(Claude requested permissions|Permission to use \S+ .*has been denied|This .{0,60}(requires approval|multiple operations))/s],
  ['cannot-start', /^(Sandbox is \w+ but failed to initialize|No suitable shell found|.{0,40} bridge socket is missing)/],
  ['sandbox-error', /^Exit code 1\nbwrap: /],
  ['unreachable', /^((MCP error -32000: )?Connection closed|MCP server ".*" (is not connected|session expired)|ECONN(RESET|REFUSED): )/],
]

/** `details` and `meta` are the line's `tool_use_result` and `tool_result_meta`. */
export function decodeToolResult(block: JsonObject, details: unknown, meta: unknown): ToolResult {
  const id = String(block.tool_use_id)
  if (block.is_error !== true) {
    const output = typeof block.content === 'string' ? block.content : undefined
    return isObject(details) ? { id, output, ...decodeDetails(details) } : { id, output }
  }
  const parts = Array.isArray(block.content)
    ? block.content.filter(isObject).map(({ text }) => text)
    : [block.content]
  const error = parts.filter((part) => typeof part === 'string').join(' ')
  const about = (Array.isArray(meta) && meta.filter(isObject).find((each) => each.id === id)) || {}
  const veto = decodeVeto(error, about)
  return { id, error, veto, errorKind: veto ? 'denied' : decodeErrorKind(error, about) }
}

/** Without the tags that the CLI puts around an error of its own. */
export function plainError(error: string): string {
  return error.replace(/^<tool_use_error>(Error: )?|<\/tool_use_error>$/g, '')
}

function decodeDetails(details: JsonObject): Partial<ToolResult> {
  const { backgroundTaskId, returnCodeInterpretation, scheduledFor, nextFireAt, id, durable } = details
  const dueAt = details.endedLoopWakeup === true ? 0 : (scheduledFor ?? nextFireAt)
  return {
    isStillRunning: backgroundTaskId !== undefined,
    hidesStatus: returnCodeInterpretation !== undefined,
    dueAt: typeof dueAt === 'number' ? dueAt : undefined,
    // A durable job is meant for a later session.
    jobId: typeof id === 'string' && durable !== true ? id : undefined,
  }
}

function decodeErrorKind(error: string, about: JsonObject): ErrorKind | undefined {
  const { non_execution_kind: notRun, mcp_error_source: source } = about
  if (notRun) return notRun === 'cancelled' || notRun === 'interrupted' ? 'not-run' : 'denied'
  // A slow call is no sign that its server is gone.
  if (source)
    return source === 'downstream_unreachable' && !/timed? ?out/i.test(error) ? 'unreachable' : undefined
  const text = plainError(error)
  const [kind] = KINDS_BY_WORDING.find(([, wording]) => wording.test(text)) ?? []
  const isRefusedInput =
    about.input_invalid === true || /^(InputValidationError|Cancelled|Sibling tool call)/.test(text)
  return kind ?? (isRefusedInput ? 'not-run' : undefined)
}

/** Older CLIs show a hook only by its wording. */
function decodeVeto(error: string, about: JsonObject): Veto | undefined {
  const [framing, command] = /^PreToolUse:\S+ hook error: (?:\[(.*?)\]: )?/s.exec(error) ?? []
  if (framing || about.refused_by === 'hook')
    return { by: 'hook', command, reason: error.slice(framing?.length).trim() }
  const isRule = about.refused_by
    ? about.refused_by === 'rule'
    : about.non_execution_kind === 'permission-rule'
  return isRule ? { by: 'rule', reason: error } : undefined
}
