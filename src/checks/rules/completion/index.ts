import type { Rule } from '../rule.js'
import { badExit } from './bad-exit.js'
import { runCancelled } from './cancelled.js'
import { cliWarning } from './cli-warning.js'
import { streamCutOff } from './cut-off.js'
import { pastDeadline } from './deadline.js'
import { deliveryFailed } from './delivery-failed.js'
import { endedWithError } from './error.js'
import { hookStopped } from './hook-stopped.js'
import { idleStream } from './idle.js'
import { runInterrupted } from './interrupted.js'
import { stepKilled } from './killed.js'
import { noModelTurn } from './no-model-turn.js'
import { noPrompt } from './no-prompt.js'
import { noResult } from './no-result.js'
import { requiredCallImpossible } from './required-call-impossible.js'
import { requiredCall } from './required-call.js'
import { stoppedAtLimit } from './stopped-at-limit.js'
import { strayText } from './stray-text.js'
import { subagentFailed } from './subagent-failed.js'
import { subagentUnfinished } from './subagent-unfinished.js'
import { toolCannotStart } from './tool-cannot-start.js'
import { turnLimit } from './turn-limit.js'
import { turnNotTaken } from './turn-not-taken.js'
import { unknownEnding } from './unknown-ending.js'
import { unknownTool } from './unknown-tool.js'

export const COMPLETION_RULES: Rule[] = [
  badExit,
  runCancelled,
  cliWarning,
  streamCutOff,
  pastDeadline,
  deliveryFailed,
  endedWithError,
  hookStopped,
  idleStream,
  runInterrupted,
  stepKilled,
  noModelTurn,
  noPrompt,
  noResult,
  requiredCallImpossible,
  requiredCall,
  stoppedAtLimit,
  strayText,
  subagentFailed,
  subagentUnfinished,
  toolCannotStart,
  turnLimit,
  turnNotTaken,
  unknownEnding,
  unknownTool,
].flat()
