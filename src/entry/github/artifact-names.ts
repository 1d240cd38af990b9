import { randomUUID } from 'node:crypto'
import type { WorkflowStep } from '../../inspect/github/step.js'

/** The names to try in turn. The first two are the same in every run, so a pull request can look them up. */
export function artifactNames(chosen: string | undefined, { job, key }: WorkflowStep): string[] {
  const own = `${chosen ?? `headless-gate-${job}`}-${key}`
  return [...(chosen ? [chosen] : []), own, `${own}-2`, `${own}-${randomUUID().slice(0, 8)}`]
}
