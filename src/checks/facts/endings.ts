import { isAnswered, type Run, type Task } from '../../transcript/stream/run.js'
import { crossedLimit } from './limits.js'
import type { Policy } from './policy.js'

/** Something outside the run ended it, which explains whatever it left unfinished. */
export function wasEndedFromOutside(run: Run, policy: Policy): boolean {
  return (
    ['cancelled', 'killed', 'deadline', 'idle'].includes(run.stop ?? '') ||
    crossedLimit(run, policy) !== undefined
  )
}

/** Every turn has its result, and none of them is an error. */
export function endedWell(run: Run): boolean {
  return !run.isCutOff && isAnswered(run) && run.results.every(({ ending }) => ending === 'success')
}

export function wasInterrupted(run: Run): boolean {
  return (
    run.stop === 'budget' ||
    run.isTurnOpen ||
    run.results.some(({ ending }) => ending === 'budget' || ending === 'interrupted')
  )
}

export function agentsOf(run: Run): Task[] {
  return [...run.tasks.values()].filter(({ kind }) => kind === 'agent')
}

export function openAgents(run: Run): Task[] {
  return agentsOf(run).filter(({ taskId, outcome }) => taskId && !outcome)
}

export function wasStoppedAtBudget(run: Run): boolean {
  return run.stop === 'budget' || run.results.some(({ ending }) => ending === 'budget')
}
