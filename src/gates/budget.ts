import { code, dollars, someOf } from '../base/phrases.js'
import type { Run } from '../stream/run.js'
import { hasUnknownSpend, spendOf } from '../stream/totals.js'
import { fail, NOT_REACHED, skip, warn, whyNoPrompt, type Context, type Finding, type Gate } from './gate.js'
import { isOverBudget } from './limits.js'

const SPEND_LESS = 'Raise `max_cost_usd`, or narrow the task, choose a cheaper model or set `--max-turns`.'

export const budget: Gate = {
  id: 'budget',
  title: 'Budget',
  phase: 'run',
  judge(context) {
    const { runs, policy, problems } = context
    const [first] = runs
    if (!first || runs.every((run) => whyNoPrompt(run, context)))
      return (first && whyNoPrompt(first, context)) ?? skip(NOT_REACHED)

    const limit = policy.maxCostUsd
    const { costUsd, isPartial, models } = spendOf(runs)
    const findings = [...overruns(context), ...unknownPrices(models)]
    const spent = costUsd === undefined ? 'unknown' : `${isPartial ? 'at least ' : ''}${dollars(costUsd)}`
    if (limit === undefined) return findings.length > 0 ? { findings, note: spent } : skip('no budget set')

    const note = `${spent} of ${dollars(limit)}`
    if (findings.some(({ level }) => level === 'fail')) return { findings, note }
    const unknown = runs.filter((run) => hasUnknownSpend(run) && !isExplained(run, context))
    if (unknown.length > 0) {
      const cause = `the stream does not report all of the spend, so the budget of ${dollars(limit)} cannot be checked`
      findings.unshift({
        ...fail({
          title: 'The cost is unknown',
          cause,
          fix: 'Let the run finish, and keep its last `result` event.',
        }),
        runs: unknown,
      })
    }
    return findings.length === 0 && (isPartial || problems.length > 0)
      ? skip(`${note}; the rest is unknown`)
      : { findings, note }
  },
}

/** A run that broke off, with its cost known up to then, has already failed for that. */
function isExplained(run: Run, { hasFailed }: Context): boolean {
  return hasFailed(['api'], run) || (run.usage !== undefined && hasFailed(['completion'], run))
}

function overruns({ runs, policy }: Context): Finding[] {
  const { costUsd = 0 } = spendOf(runs)
  const limit = policy.maxCostUsd ?? Infinity
  const hasStoppedAgent = (run: Run): boolean =>
    [...run.tasks.values()].some(({ kind, outcome }) => kind === 'agent' && outcome === 'stopped')
  const stopped = runs.filter(
    (run) =>
      run.stop === 'budget' ||
      run.results.some(({ ending }) => ending === 'budget') ||
      (costUsd === limit && hasStoppedAgent(run)),
  )
  if (isOverBudget(runs, policy)) {
    const [spent, allowed] =
      dollars(costUsd) === dollars(limit) ? [`$${costUsd}`, `$${limit}`] : [dollars(costUsd), dollars(limit)]
    const cause = stopped.length > 0 ? 'the run was stopped, so its work may be unfinished' : undefined
    return [fail({ title: `The cost of ${spent} is over the budget of ${allowed}`, cause, fix: SPEND_LESS })]
  }
  if (stopped.length === 0) return []
  const cause = stopped[0]?.results.find(({ ending }) => ending === 'budget')?.text
  return [{ ...fail({ title: 'Claude Code stopped at its budget', cause, fix: SPEND_LESS }), runs: stopped }]
}

function unknownPrices(models: ReturnType<typeof spendOf>['models']): Finding[] {
  const names = Object.entries(models).flatMap(([name, usage]) => (usage.hasUnknownPrice ? [code(name)] : []))
  if (names.length === 0) return []
  const cause = 'Claude Code priced it as its default model, so the cost is a guess'
  return [
    warn({
      title: `No known price for ${someOf(names)}`,
      cause,
      fix: 'Check the model’s name, or use a newer `claude_version`.',
    }),
  ]
}
