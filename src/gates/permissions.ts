import { groupBy } from '../base/groups.js'
import { code, count, someOf } from '../base/phrases.js'
import type { ToolCall } from '../stream/event.js'
import { eachPrompt, skip, warn, type Gate } from './gate.js'

const HAS_SUBCOMMANDS = /^(git|gh|npm|pnpm|yarn|bun|cargo|go|docker|kubectl|pip|uv|make)$/

export const permissions: Gate = {
  id: 'permissions',
  title: 'Permissions',
  phase: 'run',
  judge: eachPrompt((run) => {
    const denials = [...run.denials.values()]
    if (denials.length === 0)
      return run.results.length > 0 ? { findings: [], note: 'nothing denied' } : skip('no result to read')
    const findings = [...groupBy(denials, ({ name }) => name)].map(([tool, calls]) => {
      const subjects = [...new Set(calls.flatMap(({ subject }) => subject ?? []))]
      const rules = [...new Set(calls.flatMap(rulesFor))].slice(0, 8)
      return warn({
        title: `${code(tool)} was denied ${calls.length === 1 ? 'once' : `${calls.length} times`}`,
        cause: someOf(subjects.map(code), 3) || undefined,
        fix: `To allow it, add ${code(`--allowedTools "${rules.join(',')}"`)} to \`claude_args\`. A deny rule or a hook would still win.`,
      })
    })
    return { findings, note: `${count(denials.length, 'call')} denied` }
  }),
}

/** The narrowest rules that are still worth typing. */
function rulesFor({ name, subject = '' }: ToolCall): string[] {
  if (name === 'WebFetch' && URL.canParse(subject)) return [`WebFetch(domain:${new URL(subject).hostname})`]
  if (name !== 'Bash') return [name]
  const commands = (subject.split('\n', 1)[0] ?? '').replace(/"[^"]*"|'[^']*'/g, '""').split(/&&|\|\|?|;/)
  const rules = commands.flatMap((command) => {
    const [, program, next] = /^\s*(?:\w+=\S*\s+)*([\w./-]+)(?:\s+([a-z][\w-]*))?/.exec(command) ?? []
    if (!program) return []
    return `Bash(${next && HAS_SUBCOMMANDS.test(program) ? `${program} ${next}` : program}:*)`
  })
  return rules.length > 0 ? rules : [name]
}
