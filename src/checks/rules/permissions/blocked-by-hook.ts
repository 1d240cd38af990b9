import { code, someOf } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { deniedCalls } from './denied-calls.js'

export const blockedByHook = defineRule({
  id: 'permissions/blocked-by-hook',
  level: 'warn',
  doc: 'A hook blocked a tool call, or asked for an approval that nobody can give in CI, and the run went on without it. The finding quotes the hook’s reason. No allow rule overrides a hook.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { tool, vetoes, times, subjects } of deniedCalls(prompted, 'hook')) {
      const reasons = new Set(vetoes.map(({ reason }) => reason || 'it gave no reason'))
      const commands = [...new Set(vetoes.flatMap(({ command }) => command ?? []))]
      yield {
        subject: tool,
        title: `A hook blocked ${code(tool)} ${times}`,
        cause: someOf([...reasons], 3) + (subjects ? ` (asked for: ${subjects})` : ''),
        fix: `Nothing, if the hook is right. Otherwise change the prompt or the hook${commands.length > 0 ? `, which is ${someOf(commands.map(code), 2)}` : ''}.`,
      }
    }
  },
})
