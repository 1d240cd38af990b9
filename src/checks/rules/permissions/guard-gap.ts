import { groupBy } from '../../../primitives/groups.js'
import { code, someOf } from '../../../primitives/phrases.js'
import { parseRule } from '../../../project/permission-rule.js'
import { getsThrough, isFromElsewhere, type Advice, type TriedGuard } from '../../facts/guards.js'
import { deciderText, type RehearsedCall } from '../../facts/rehearsal.js'
import { defineRule } from '../rule.js'
import {
  causeFrom,
  dependencyOf,
  outcomeTextOf,
  REWRITING_FIX,
  rewritingOf,
  hookResultOf,
} from './rehearsal-wording.js'

/** Leaves room in a finding's fix for the sentences around the rules. */
const RULES_CHARACTERS = 600

export const guardGap = defineRule({
  id: 'permissions/guard-gap',
  level: 'warn',
  doc: 'With `rehearse_guards`, a deny rule or a hook refuses a command written one way and misses another common spelling, such as `git push -f` for `git push --force`. A call that would only ask for approval counts too, since an allow rule or another permission mode lets it run. The finding gives deny rules that were rehearsed and close the gap. See [Find the gaps in your guards](guards.md).',
  needs: ['guards'],
  supersededBy: ['settings/rule-has-no-effect'],
  *check({ guards }) {
    for (const guard of guards.tried) {
      const { kind, name, calls, at } = guard
      const through = calls.filter(getsThrough)
      if (through.length === 0) continue
      const subject = name ?? kind
      const who =
        name === undefined ? deciderText(guard) : `the ${kind === 'rule' ? 'deny ' : ''}${deciderText(guard)}`
      yield {
        subject,
        mistakes: through.map(({ text }) => text),
        relatedSubjects: [subject],
        title: `${shareOf(through, calls)} past ${who}`,
        cause: causeOf(through),
        fix: fixFor(guard, through),
        at,
      }
    }
  },
})

function shareOf(through: RehearsedCall[], calls: RehearsedCall[]): string {
  if (calls.length === 1) return 'A matching call gets'
  return `${through.length} of ${calls.length} spellings ${through.length === 1 ? 'gets' : 'get'}`
}

function causeOf(through: RehearsedCall[]): string | undefined {
  const here = groupBy(
    through.filter((call) => !isFromElsewhere(call)),
    outcomeTextOf,
  )
  const afterCd = through.find((call) => call.afterCd)
  const bySubagent = through.find((call) => call.isFromSubagent)
  const failure = through
    .flatMap(({ hooks }) => hooks)
    .find(({ decision, exitCode }) => !decision && exitCode !== 0)
  return causeFrom(
    afterCd && `after a \`cd\`, ${shown(afterCd)} ${outcomeTextOf(afterCd)}`,
    bySubagent && `from a subagent, ${shown(bySubagent)} ${outcomeTextOf(bySubagent)}`,
    ...[...here].map(([outcome, calls]) => `${someOf(calls.map(shown), 4)} ${outcome}`),
    failure && hookResultOf(failure),
    through.map(rewritingOf).find(Boolean),
    through.map(dependencyOf).find(Boolean),
  )
}

function shown({ tool, argument, text }: RehearsedCall): string {
  if (typeof argument !== 'string') return code(text.slice(0, text.lastIndexOf(')') + 1))
  return code(tool === 'Bash' ? argument : `${tool}(${argument})`)
}

function fixFor({ kind, advice }: TriedGuard, through: RehearsedCall[]): string {
  const fixes = [
    through.some(({ afterCd }) => afterCd) && 'Start the hook’s paths with `"$CLAUDE_PROJECT_DIR"`.',
    through.some(({ isFromSubagent }) => isFromSubagent) &&
      'Have the hook refuse a subagent’s call too, which has an `agent_id` in its input.',
    through.some(({ rewrittenTo }) => rewrittenTo) && REWRITING_FIX,
  ].filter(Boolean)
  if (advice) return [...fixes, adviceText(advice, fixes.length > 0 ? 'Or add' : 'Add')].join(' ')
  if (fixes.length > 0) return fixes.join(' ')
  const next =
    kind === 'hook'
      ? 'Have the hook refuse these spellings too.'
      : 'Refuse these calls in a PreToolUse hook that exits 2.'
  return `${next} No deny rule was found that closes the gap without blocking harmless calls.`
}

/** A spared call is shown without its tool, so that nobody copies it as a rule. */
function adviceText({ rules, spared }: Advice, opening: string): string {
  let length = 0
  const fitting = rules.filter((rule) => (length += rule.length + 4) <= RULES_CHARACTERS).length
  const listed = someOf(rules.map(code), Math.max(fitting, 1))
  const where = fitting < rules.length ? ' (all are under `guards` in `report.json`)' : ''
  const neighbours = spared.slice(0, 3).map((call) => code(parseRule(call).pattern ?? call))
  const sparing = neighbours.length > 0 ? `, and did not block ${neighbours.join(', ')}` : ''
  return `${opening} to \`permissions.deny\`: ${listed}${where}. In a rehearsal, this closed the gap${sparing}.`
}
