import { parse, type Statement } from 'unbash'
import { code, someOf } from '../../base/phrases.js'
import type { ToolCall } from '../../stream/event.js'
import { defineRule } from '../rule.js'
import { deniedCalls } from './denied-calls.js'

const HAS_SUBCOMMANDS = /^(git|gh|npm|pnpm|yarn|bun|cargo|go|docker|kubectl|pip|uv|make)$/

export const callDenied = defineRule({
  id: 'permissions/denied',
  level: 'warn',
  doc: 'A tool call was denied, and the run went on without it. The finding gives the `--allowedTools` rule that would allow it, unless a deny rule refused it.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { tool, calls, times, subjects } of deniedCalls(prompted, undefined)) {
      const rules = [...new Set(calls.flatMap(allowRulesFor))].slice(0, 8)
      yield {
        subject: tool,
        title: `${code(tool)} was denied ${times}`,
        cause: subjects,
        fix: `To allow it, add ${code(`--allowedTools "${rules.join(',')}"`)} to \`claude_args\`. A deny rule or a hook would still win.`,
      }
    }
    for (const { tool, vetoes, times } of deniedCalls(prompted, 'rule')) {
      yield {
        subject: tool,
        title: `${code(tool)} was denied ${times}`,
        cause: someOf([...new Set(vetoes.flatMap(({ reason }) => reason ?? []))], 3),
        fix: 'Allowing it cannot help, since a denial wins. If the call should run, narrow what denies it in the settings, `disallowed_tools` or `claude_args`.',
      }
    }
  },
})

/** The narrowest rules that are still worth typing. */
function allowRulesFor({ name, subject = '' }: ToolCall): string[] {
  if (name === 'WebFetch' && URL.canParse(subject)) return [`WebFetch(domain:${new URL(subject).hostname})`]
  const prefixes =
    name === 'Bash' ? parse(subject).commands.flatMap(({ command }) => prefixesOf(command)) : []
  return prefixes.length > 0 ? prefixes.map((prefix) => `Bash(${prefix}:*)`) : [name]
}

function prefixesOf(node: Statement['command']): string[] {
  if (node.type === 'Pipeline' || node.type === 'AndOr') return node.commands.flatMap(prefixesOf)
  if (node.type !== 'Command' || !node.name || !/^[\w./-]+$/.test(node.name.text)) return []
  const [program, next = ''] = [node.name.text, node.args[0]?.text]
  return [HAS_SUBCOMMANDS.test(program) && /^[a-z][\w-]*$/.test(next) ? `${program} ${next}` : program]
}
