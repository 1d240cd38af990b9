import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { isCommandRule } from '../../../project/rule-calls.js'
import { canonicalTool } from '../../../project/tools.js'
import type { Attempt, RequiredCall } from '../../../transcript/stream/calls.js'
import { isRecorded, type Run } from '../../../transcript/stream/run.js'
import { attemptAt } from '../../facts/calls.js'
import { allowRulesFor } from '../permissions/allow-rules.js'
import { defineRule } from '../rule.js'
import { EARLY_ENDS, explainedByEndOr, fixOfError } from './call-advice.js'

export const requiredCall = defineRule({
  id: 'completion/required-call',
  level: 'fail',
  doc: 'No call that a line of `must_call` describes has succeeded. The finding says whether it was never tried, was denied or failed, and quotes the error. It only warns where a pipe, a `||` or a later command [hides the status](run.md#what-a-line-of-shell-proves).',
  needs: ['prompted'],
  explainedBy: [
    ...EARLY_ENDS,
    'completion/required-call-impossible',
    'completion/tool-cannot-start',
    'completion/no-model-turn',
  ],
  *check({ prompted: run, runs, policy }) {
    for (const required of policy.requiredCalls) {
      const attempt = attemptAt(required, run, runs)
      if (attempt?.outcome === 'succeeded') continue
      const { failedStart } = run.calls
      const unstartedTool = attempt?.error === failedStart?.error ? failedStart?.call.name : undefined
      yield {
        subject: required.text,
        callId: attempt?.call.id,
        ...(attempt ? findingOf(attempt, required, run) : neverTried(required, run)),
        ...explainedByEndOr(run, required.text, unstartedTool),
      }
    }
  },
})

function neverTried({ text, rules }: RequiredCall, run: Run): Finding {
  if (isRecorded(run) && run.answers === 0)
    return {
      title: `The recording does not show the required call ${code(text)}`,
      cause: 'it holds none of the model’s messages',
      fix: 'Record the run with `--output-format stream-json --verbose`.',
    }
  const isExact = rules.some((rule) => isCommandRule(rule) && !rule.pattern.includes('*'))
  return {
    title: `The required call ${code(text)} was never tried`,
    cause: isExact ? 'without `:*` at its end, a rule matches only that exact command' : undefined,
    fix: 'Ask for it explicitly in the prompt. If the agent did the work another way, such as by a script, add that to the line of `must_call` after a comma.',
  }
}

function findingOf(attempt: Attempt, { text }: RequiredCall, run: Run): Finding {
  const { outcome, error, delivery } = attempt
  const name = `The required call ${code(text)}`
  switch (outcome) {
    case 'denied':
      return { title: `${name} was denied`, cause: error, fix: fixOfDenial(attempt, text, run) }
    case 'failed':
      return { title: `${name} failed`, cause: error, fix: fixOfError(error, delivery) }
    case 'not-reached':
      return { title: `${name} was in a line that failed`, cause: error, fix: fixOfError(error, delivery) }
    case 'unfinished':
      return {
        title: `${name} has no result`,
        cause: 'it was made, and the stream does not say how it ended',
        fix: 'Check that the stream is whole, and that nothing stopped the call.',
      }
    default:
      return {
        level: 'warn',
        title: `${name} may not have succeeded`,
        cause:
          outcome === 'running'
            ? 'it went to the background, and the stream does not hold its end'
            : `the status of ${code(attempt.call.command ?? attempt.call.subject ?? '')} is that of another command, and the output does not tell`,
        fix: 'Have the prompt ask for it as a call of its own, in the foreground, with no pipe and no `||`.',
      }
  }
}

function fixOfDenial({ call }: Attempt, text: string, { vetoes, init }: Run): string {
  const veto = vetoes.get(call.id)
  if (veto?.by === 'hook')
    return `A hook refused it, which no allow rule overrides. Change the hook${veto.command ? `, which is ${code(veto.command)}` : ''}.`
  if (veto || init?.tools?.map(canonicalTool).includes(canonicalTool(call.name)) === false)
    return 'A deny rule wins over any allow rule. Narrow it in the settings, `disallowed_tools` or `claude_args`.'
  const rules = allowRulesFor(call, init?.directory)?.join(',')
  return rules
    ? `Add ${code(rules)} to \`allowed_tools\`.`
    : `Add ${code(text)} to \`allowed_tools\`. If it is there, have the prompt ask for a plainer call: one command, with long text in a file.`
}
