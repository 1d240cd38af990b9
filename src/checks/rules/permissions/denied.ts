import { code, someOf } from '../../../primitives/phrases.js'
import type { ToolCall } from '../../../transcript/stream/event.js'
import { defineRule } from '../rule.js'
import { allowRulesFor } from './allow-rules.js'
import { deniedCalls } from './denied-calls.js'

const MOST_RULES = 5

export const callDenied = defineRule({
  id: 'permissions/denied',
  level: 'warn',
  doc: 'A tool call was denied, and the run went on without it. The finding gives the narrowest `--allowedTools` rule that would allow it, unless a deny rule refused it.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { tool, calls, times, subjects } of deniedCalls(prompted, undefined)) {
      yield {
        subject: tool,
        title: `${code(tool)} was denied ${times}`,
        cause: subjects,
        fix: fixFor(calls, prompted.init?.directory),
      }
    }
    for (const { tool, vetoes, times } of deniedCalls(prompted, 'rule')) {
      yield {
        subject: tool,
        title: `${code(tool)} was denied ${times}`,
        cause: someOf([...new Set(vetoes.flatMap(({ reason }) => reason ?? []))], 3),
        fix: 'An allow rule cannot override a deny rule. If the call should run, narrow the deny rule in the settings, `disallowed_tools` or `claude_args`.',
      }
    }
  },
})

function fixFor(calls: ToolCall[], directory: string | undefined): string {
  const perCall = calls.map((call) => allowRulesFor(call, directory))
  const rules = [...new Set(perCall.flatMap((each) => each ?? []))]
  const list = rules.slice(0, MOST_RULES).join(',')
  const quoted = list.includes('"') ? `'${list.replaceAll("'", `'"'"'`)}'` : `"${list}"`
  const sentences = [
    rules.length > 0 &&
      `To allow ${rules.length > MOST_RULES ? 'the first of them' : 'it'}, add ${code(`--allowedTools ${quoted}`)} to \`claude_args\`. A deny rule or a hook would still win.`,
    perCall.includes(undefined) &&
      `No rule allows ${rules.length > 0 ? 'the rest' : 'this'} without allowing much more. Ask for a simpler command in the prompt, or put the work in a script and allow that.`,
  ]
  return sentences.filter(Boolean).join(' ')
}
