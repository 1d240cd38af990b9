// What the rules about denied calls share.
import { groupBy } from '../../../primitives/groups.js'
import { code, someOf } from '../../../primitives/phrases.js'
import type { ToolCall, Veto } from '../../../transcript/stream/event.js'
import type { Run } from '../../../transcript/stream/run.js'

interface DeniedCalls {
  tool: string
  calls: ToolCall[]
  vetoes: Veto[]
  /** Such as "once". */
  times: string
  /** The first few commands or paths. */
  subjects?: string
}

/** The calls that a hook or a rule vetoed, or else those that only lacked approval, by tool. */
export function deniedCalls({ denials, vetoes }: Run, by: Veto['by'] | undefined): DeniedCalls[] {
  const denied = [...denials.values()].filter(({ id }) => vetoes.get(id)?.by === by)
  return [...groupBy(denied, ({ name }) => name)].map(([tool, calls]) => ({
    tool,
    calls,
    vetoes: calls.flatMap(({ id }) => vetoes.get(id) ?? []),
    times: calls.length === 1 ? 'once' : `${calls.length} times`,
    subjects: someOf([...new Set(calls.flatMap(({ subject }) => subject ?? []))].map(code), 3) || undefined,
  }))
}
