import { spendOf } from '../../../transcript/stream/totals.js'
import { agentsOf, wasStoppedAtBudget } from '../../facts/endings.js'
import { isOverBudget } from '../../facts/limits.js'
import { defineRule } from '../rule.js'
import { spendLess } from './wording.js'

export const budgetStopped = defineRule({
  id: 'budget/stopped',
  level: 'fail',
  doc: 'Claude Code stopped the run at its budget, so the work may be unfinished.',
  needs: ['prompted'],
  *check({ prompted: run, runs, policy }) {
    const hasStoppedAgent = agentsOf(run).some(({ outcome }) => outcome === 'stopped')
    const wasStopped =
      wasStoppedAtBudget(run) || (hasStoppedAgent && spendOf(runs).costUsd === (policy.maxCostUsd ?? NaN))
    if (!wasStopped || run.metered?.hasStopped || isOverBudget(runs, policy)) return
    const cause = run.results.find(({ ending }) => ending === 'budget')?.text
    yield { title: 'Claude Code stopped at its budget', cause, fix: spendLess(policy) }
  },
})
