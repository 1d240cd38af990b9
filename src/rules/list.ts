import * as all from './all.js'
import type { Level, Rule } from './rule.js'

const LEVELS: Level[] = ['fail', 'broken', 'warn']

/** In the order of their findings: the gravest first, and a cause before what may follow from one. */
export const RULES: readonly Rule[] = Object.values(all)
  .flat()
  .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1))

function rank({ level, explainedBy }: Rule): number {
  return 2 * LEVELS.indexOf(level) + (explainedBy ? 1 : 0)
}
