import { code } from '../../../primitives/phrases.js'
import { fixedWordsOf } from '../../../project/workflows/prompt-calls.js'
import { mayHaveInput } from '../../../project/workflows/releases.js'
import type { CheckedCall, CheckedStep } from '../../facts/claude-steps.js'
import { defineStepRule } from './step-rule.js'

export const callNotAllowed = defineStepRule({
  id: 'workflows/call-not-allowed',
  level: 'warn',
  doc: 'A step’s prompt asks for a command or a tool that the step does not allow. Nobody can approve the call, so it is denied and the step stays green without its work. Claude Code itself decides each command, under the step’s rules and the project’s deny rules. Only English such as “run `make lint`” or “post it with `gh pr comment`” counts as asking. The advised rule is never added for you.',
  *check(step) {
    // Another rule reports the cause there.
    const { inputs, cli } = step
    const isListIgnored = inputs.get('allowed_tools')?.text && cli.allowed.every(({ isBuiltIn }) => isBuiltIn)
    if (cli.losses.length > 0 || isListIgnored) return
    const advised = new Set<string>()
    for (const call of step.calls) {
      const { outcome, rule, at } = call
      const subject = leastRuleFor(call)
      if (!['not-allowed', 'denied', 'not-started'].includes(outcome) || advised.has(subject)) continue
      advised.add(subject)
      const title = `The prompt asks for ${code(nameOf(call))}, which the step does not allow`
      if (outcome === 'denied')
        yield {
          subject,
          title,
          cause: `${rule ? code(rule) : 'a rule'} denies it`,
          fix: 'Take it out of the prompt, or narrow that rule.',
          at,
        }
      else yield { subject, title, cause: causeOf(call), fix: `Add ${code(subject)} to ${listOf(step)}.`, at }
    }
  },
})

function causeOf({ outcome, rule }: CheckedCall): string {
  if (outcome === 'not-started')
    return 'the action starts that server only where its list of allowed tools names it'
  if (rule)
    return `the project’s settings have ${code(rule)}, but their allow rules do not apply in a workspace that was never trusted`
  return 'nobody can approve the call, so it is denied'
}

function listOf({ kind, pin }: CheckedStep): string {
  if (kind !== 'official' && kind !== 'base') return '`--allowedTools`'
  return mayHaveInput(kind, pin?.version, 'claude_args')
    ? '`--allowedTools` in `claude_args`'
    : '`allowed_tools`'
}

/** `gh` and `git` go by their subcommand and `gh api` by its endpoint, since what follows differs from run to run. */
function nameOf(call: CheckedCall): string {
  const { tool, words } = call
  const endpoint = words[1] === 'api' ? words.findIndex((word) => /\/|^graphql$/.test(word)) : -1
  if (endpoint !== -1) return words.slice(0, endpoint + 1).join(' ')
  const fixed = fixedWordsOf(call)
  const start = fixed.slice(0, words[0] === 'gh' ? 3 : words[0] === 'git' ? 2 : undefined)
  return (start.some((word) => word.startsWith('-')) ? fixed : start).join(' ') || tool
}

function leastRuleFor(call: CheckedCall): string {
  const { tool, words } = call
  const name = nameOf(call)
  if (tool !== 'Bash') return tool
  if (name.includes('*')) return `Bash(${name.replace(/\*?$/, '*')})`
  return name === words.join(' ') && !/^(gh|git) /.test(name) ? `Bash(${name})` : `Bash(${name}:*)`
}
