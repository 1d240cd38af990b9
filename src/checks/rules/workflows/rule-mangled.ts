import type { Mistake } from '../../../primitives/finding.js'
import { groupBy } from '../../../primitives/groups.js'
import { clip, code, someOf } from '../../../primitives/phrases.js'
import { parseRule } from '../../../project/permission-rule.js'
import { BUILT_IN_TOOLS, toolMeantBy } from '../../../project/tools.js'
import { KEEPS_BRACKETS } from '../../../project/workflows/claude-args.js'
import type { Loss } from '../../../project/workflows/cli.js'
import { placeIn } from '../../../project/workflows/written.js'
import type { CheckedStep } from '../../facts/claude-steps.js'
import { isSeveralRules, specifierMistake } from '../settings/specifiers.js'
import { quoteRules } from './edits.js'
import { defineStepRule, type StepFinding } from './step-rule.js'

export const ruleMangled = defineStepRule({
  id: 'workflows/rule-mangled',
  level: 'fail',
  hasRepair: true,
  doc: 'A rule of `--allowedTools` or `--disallowedTools` does not reach Claude Code as it was meant. Without quotes `Bash(git log:*)` arrives as `Bash(git,log:*)`, and before v1.0.149 of the action as `Bash`, which allows every command. It also reports rules that only a line break separates, quotes or brackets that became part of a rule, and a misspelt tool. Quotes are added where that grants nothing.',
  *check(step) {
    const { allowed, disallowed, losses } = step.cli
    for (const [flag, detail, rules] of [
      ['--allowedTools', 'allow', allowed],
      ['--disallowedTools', 'deny', disallowed],
    ] as const) {
      const lost = losses.filter((loss) => loss.flag === flag)
      for (const [kind, alike] of groupBy(lost, (loss) => loss.kind))
        if (kind.endsWith('-rule')) yield* lostRules(alike, step, detail)
      // What is left after a loss is no second mistake.
      for (const { text, at, isUnknown, isBuiltIn } of lost.length > 0 ? [] : rules) {
        const mistake = isUnknown || isBuiltIn ? undefined : mistakeIn(text)
        const subject = text.replace(/\s+/g, ' ')
        if (mistake)
          yield {
            subject,
            detail,
            title: `The ${detail} rule ${code(clip(subject, 80))} has no effect`,
            ...mistake,
            at,
          }
      }
    }
  },
})

/** One pair of quotes fixes a whole list, so its rules are one finding. */
function* lostRules(losses: Loss[], step: CheckedStep, list: 'allow' | 'deny'): Generator<StepFinding> {
  const [first] = losses
  if (!first) return
  const { kind, flag, written } = first
  const rules = losses.map(({ text }) => text)
  const names = someOf(rules.map(code), 2)
  const title =
    rules.length > 1 ? `The ${list} rules ${names} fall apart` : `The ${list} rule ${names} falls apart`
  const finding = { subject: flag, detail: kind, mistakes: rules, title, at: placeIn(written, first.text) }
  if (kind === 'changed-rule') {
    const fix = 'Put such a rule in the input `settings`, under `permissions`.'
    yield { ...finding, cause: 'the action splits the list at every comma', fix }
    return
  }
  const arrived = list === 'allow' ? step.cli.allowed : step.cli.disallowed
  const widened = rules
    .map(parseRule)
    .filter(({ tool, pattern }) => pattern && arrived.some(({ text }) => text === tool))
  const isCutAtBracket = step.kind !== 'script' && (step.pin?.version?.latest ?? Infinity) < KEEPS_BRACKETS
  const cause =
    step.kind === 'script'
      ? 'the shell stops with a syntax error at the bracket'
      : isCutAtBracket && widened[0]
        ? `without quotes, this version of the action passes on ${code(widened[0].tool)} alone, which is for every call of that tool`
        : 'without quotes, the action splits a rule into words'
  // Quotes must not allow more or deny less. A flag inside a rule has also cut off the rules after it.
  const isSafe =
    step.kind !== 'script' &&
    (list === 'deny' ? !isCutAtBracket : widened.length === rules.length && !rules.join().includes(' --'))
  const quoted = first.text.includes('"') ? `'${first.text}'` : `"${first.text}"`
  const fix = `Put quotes around ${rules.length > 1 ? 'the whole list, or around each rule' : 'it'}: ${code(quoted)}.`
  yield { ...finding, cause, fix, repair: isSafe ? quoteRules(written, rules) : undefined }
}

function mistakeIn(rule: string): Pick<Mistake, 'cause' | 'fix' | 'level'> | undefined {
  const { tool, pattern } = parseRule(rule)
  // A lone dash or backslash harms no other rule.
  if (!/\w/.test(rule)) return undefined
  if (/^[^(]*\n|\)[^()]*\n/.test(rule) || isSeveralRules(rule))
    return { cause: 'it is read as one rule', fix: 'Separate the rules with commas.' }
  if (!/^[\w*.:-]+$/.test(tool))
    return {
      cause: /^[\w-]+\(/.test(rule)
        ? 'it does not end at its closing bracket'
        : 'a quote or a bracket has become part of the tool’s name',
      fix: 'Write the rules as `Read,Bash(git log:*)`, with one pair of quotes around the list at most.',
    }
  const meant = toolMeantBy(tool, BUILT_IN_TOOLS)
  if (meant) {
    const level = meant.toLowerCase() === tool.toLowerCase() ? undefined : 'warn'
    return {
      cause: `there is no tool ${code(tool)}`,
      fix: `Write ${code(rule.replace(tool, meant))}.`,
      level,
    }
  }
  const mistake = pattern === undefined ? undefined : specifierMistake(rule)
  return mistake && { cause: mistake.cause, fix: mistake.fix }
}
