import type { Rule } from '../rule.js'
import { agentUntrusted } from './agent-untrusted.js'
import { conditionNeverHolds } from './condition-never-holds.js'
import { matcherDoubtful } from './matcher-doubtful.js'
import { matcherNeverFires } from './matcher-never-fires.js'
import { misplacedHooks } from './misplaced-hooks.js'
import { hookWithoutVerdict } from './no-verdict.js'
import { scriptCannotRun } from './script-cannot-run.js'
import { scriptDoubtful } from './script-doubtful.js'
import { shippedStartHookFailed } from './shipped-start-failed.js'
import { startHookFailed } from './start-failed.js'
import { stopHookOverridden } from './stop-never-satisfied.js'

export const HOOKS_RULES: Rule[] = [
  agentUntrusted,
  conditionNeverHolds,
  matcherDoubtful,
  matcherNeverFires,
  misplacedHooks,
  hookWithoutVerdict,
  scriptCannotRun,
  scriptDoubtful,
  shippedStartHookFailed,
  startHookFailed,
  stopHookOverridden,
].flat()
