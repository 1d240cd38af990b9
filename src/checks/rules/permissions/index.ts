import type { Rule } from '../rule.js'
import { blockedByHook } from './blocked-by-hook.js'
import { callDenied } from './denied.js'
import { guardGap } from './guard-gap.js'
import { noDecision } from './no-decision.js'
import { notAllowed } from './not-allowed.js'
import { notDenied } from './not-denied.js'
import { notProvable } from './not-provable.js'
import { notRehearsed } from './not-rehearsed.js'

export const PERMISSIONS_RULES: Rule[] = [
  blockedByHook,
  callDenied,
  guardGap,
  noDecision,
  notAllowed,
  notDenied,
  notProvable,
  notRehearsed,
].flat()
