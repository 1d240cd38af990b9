import type { Rule } from '../rule.js'
import { badExit } from './bad-exit.js'
import { runCancelled } from './cancelled.js'
import { streamCutOff } from './cut-off.js'
import { pastDeadline } from './deadline.js'
import { endedWithError } from './error.js'
import { hookStopped } from './hook-stopped.js'
import { idleStream } from './idle.js'
import { runInterrupted } from './interrupted.js'
import { stepKilled } from './killed.js'
import { noModelTurn } from './no-model-turn.js'
import { noPrompt } from './no-prompt.js'
import { noResult } from './no-result.js'
import { stoppedAtLimit } from './stopped-at-limit.js'
import { strayText } from './stray-text.js'
import { subagentFailed } from './subagent-failed.js'
import { subagentUnfinished } from './subagent-unfinished.js'
import { turnLimit } from './turn-limit.js'
import { unknownEnding } from './unknown-ending.js'

export const COMPLETION_RULES: Rule[] = [
  badExit,
  runCancelled,
  streamCutOff,
  pastDeadline,
  endedWithError,
  hookStopped,
  idleStream,
  runInterrupted,
  stepKilled,
  noModelTurn,
  noPrompt,
  noResult,
  stoppedAtLimit,
  strayText,
  subagentFailed,
  subagentUnfinished,
  turnLimit,
  unknownEnding,
].flat()
