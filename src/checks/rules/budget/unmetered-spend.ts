import { grouped } from '../../../primitives/phrases.js'
import type { Usage } from '../../../transcript/stream/event.js'
import { defineRule } from '../rule.js'

export const unmeteredSpend = defineRule({
  id: 'budget/unmetered-spend',
  level: 'fail',
  doc: 'Claude Code reports more output tokens than went through the hard budget’s proxy, so some requests bypassed it. Look for a wrapper script that sets a base URL, a key or a provider.',
  needs: ['meter', 'prompted'],
  *check({ meter, prompted: { usage, usageBefore } }) {
    const [reported, metered] = [outputOf(usage) - outputOf(usageBefore), outputOf(meter.usage)]
    if (reported <= metered || meter.lost.count > 0) return
    yield {
      title: 'Model calls bypassed `hard_budget`',
      cause: `Claude Code reports ${grouped(reported)} output tokens and only ${grouped(metered)} were metered, so the real cost is higher than reported`,
      fix: 'Keep wrapper scripts and the agent from setting a base URL, a key or a provider.',
    }
  },
})

function outputOf(usage: Usage | undefined): number {
  return Object.values(usage?.models ?? {}).reduce((sum, { output = 0 }) => sum + output, 0)
}
