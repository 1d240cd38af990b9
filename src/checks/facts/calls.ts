// Questions about what became of a run's tool calls.
import { toolPrefixOf } from '../../project/tools.js'
import { OUTCOMES } from '../../transcript/stream/attempts.js'
import type { Attempt, CallRecords, RequiredCall, ToolRecord } from '../../transcript/stream/calls.js'
import type { Run } from '../../transcript/stream/run.js'

/** The attempt that came nearest to a success, in any stream of this run's session. */
export function attemptAt({ text }: RequiredCall, run: Run, runs: Run[]): Attempt | undefined {
  const parts = runs.filter((each) => each === run || (run.sessionId && each.sessionId === run.sessionId))
  const attempts = parts.flatMap(({ calls, denials }) => {
    const attempt = calls.required.get(text)
    // Older CLIs name a denial only in the result.
    return attempt && denials.has(attempt.call.id)
      ? { ...attempt, outcome: 'denied' as const }
      : (attempt ?? [])
  })
  return attempts.sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome)).at(-1)
}

/** In the order of their last calls. */
function calledToolsOf(server: string, { calls }: Run): [tool: string, ToolRecord][] {
  return [...calls.tools].filter(
    ([tool, { lastFailure }]) =>
      tool.startsWith(toolPrefixOf(server)) && lastFailure?.errorKind !== 'unknown-tool',
  )
}

/** The last call to this server, if it found the server gone. */
export function lossOf(server: string, run: Run): Attempt | undefined {
  const [, last] = calledToolsOf(server, run).at(-1) ?? []
  return last?.endsWithFailure && last.lastFailure?.errorKind === 'unreachable' ? last.lastFailure : undefined
}

/** The lines of `must_call` whose best attempt was a call of this tool. */
export function requiredLinesOf(tool: string, { required }: CallRecords): string[] {
  return [...required].flatMap(([text, { call }]) => (call.name === tool ? text : []))
}
