import type { Rule } from '../rule.js'
import { agentUntrusted } from './agent-untrusted.js'
import { commandCannotStart } from './command-cannot-start.js'
import { conditionMisplaced } from './condition-misplaced.js'
import { conditionNeverHolds } from './condition-never-holds.js'
import { guardCannotRefuse } from './guard-cannot-refuse.js'
import { guardPathRelative } from './guard-path-relative.js'
import { matcherDoubtful } from './matcher-doubtful.js'
import { matcherNeverFires } from './matcher-never-fires.js'
import { misplacedHooks } from './misplaced-hooks.js'
import { hookWithoutVerdict } from './no-verdict.js'
import { hookOutputCut } from './output-cut.js'
import { scriptCannotRun } from './script-cannot-run.js'
import { scriptDoubtful } from './script-doubtful.js'
import { serverUnknown } from './server-unknown.js'
import { shippedStartHookFailed } from './shipped-start-failed.js'
import { startHookFailed } from './start-failed.js'
import { stopHookOverridden } from './stop-never-satisfied.js'
import { timeoutInMilliseconds } from './timeout-in-milliseconds.js'
import { variableNeverSet } from './variable-never-set.js'

export const HOOKS_RULES: Rule[] = [
  agentUntrusted,
  commandCannotStart,
  conditionMisplaced,
  conditionNeverHolds,
  guardCannotRefuse,
  guardPathRelative,
  matcherDoubtful,
  matcherNeverFires,
  misplacedHooks,
  hookWithoutVerdict,
  hookOutputCut,
  scriptCannotRun,
  scriptDoubtful,
  serverUnknown,
  shippedStartHookFailed,
  startHookFailed,
  stopHookOverridden,
  timeoutInMilliseconds,
  variableNeverSet,
].flat()
