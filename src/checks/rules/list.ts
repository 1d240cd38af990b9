import type { Level } from '../../primitives/finding.js'
import { API_RULES } from './api/index.js'
import { BUDGET_RULES } from './budget/index.js'
import { CHANGE_RULES } from './change/index.js'
import { COMPLETION_RULES } from './completion/index.js'
import { CONTEXT_RULES } from './context/index.js'
import { HOOKS_RULES } from './hooks/index.js'
import { MCP_RULES } from './mcp/index.js'
import { OUTPUT_RULES } from './output/index.js'
import { PERMISSIONS_RULES } from './permissions/index.js'
import { PLUGINS_RULES } from './plugins/index.js'
import type { Rule } from './rule.js'
import { SETTINGS_RULES } from './settings/index.js'
import { SETUP_RULES } from './setup/index.js'
import { WORKFLOWS_RULES } from './workflows/index.js'

const LEVELS: Level[] = ['fail', 'broken', 'warn']

/** In the order of their findings: the gravest first, and a cause before what may follow from one. */
export const RULES: readonly Rule[] = [
  SETUP_RULES,
  PLUGINS_RULES,
  MCP_RULES,
  HOOKS_RULES,
  SETTINGS_RULES,
  CONTEXT_RULES,
  API_RULES,
  COMPLETION_RULES,
  BUDGET_RULES,
  OUTPUT_RULES,
  PERMISSIONS_RULES,
  WORKFLOWS_RULES,
  CHANGE_RULES,
]
  .flat()
  .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1))

export const RULE_IDS: readonly string[] = RULES.map(({ id }) => id)

function rank({ level, explainedBy }: Rule): number {
  return 2 * LEVELS.indexOf(level) + (explainedBy ? 1 : 0)
}
