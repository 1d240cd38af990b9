import { api } from './api.js'
import { budget } from './budget.js'
import { completion } from './completion.js'
import type { Gate } from './gate.js'
import { hooks } from './hooks.js'
import { mcp } from './mcp.js'
import { output } from './output.js'
import { permissions } from './permissions.js'
import { plugins } from './plugins.js'
import { settings } from './settings.js'
import { setup } from './setup.js'

/** The order is public: it is the order of `failed_gates`. */
export const GATES: readonly Gate[] = [
  setup,
  plugins,
  mcp,
  hooks,
  settings,
  api,
  completion,
  budget,
  output,
  permissions,
]
