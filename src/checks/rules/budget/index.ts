import type { Rule } from '../rule.js'
import { cacheUnused } from './cache-unused.js'
import { capReached } from './cap-reached.js'
import { budgetExceeded } from './exceeded.js'
import { budgetExhausted } from './exhausted.js'
import { idleInput } from './idle-input.js'
import { partialCost } from './partial-cost.js'
import { periodExceeded } from './period-exceeded.js'
import { periodIncomplete } from './period-incomplete.js'
import { refusedRoute } from './refused-route.js'
import { shortenedAnswer } from './shortened-answer.js'
import { budgetStopped } from './stopped.js'
import { unboundedRequest } from './unbounded-request.js'
import { unknownCost } from './unknown-cost.js'
import { unknownPrice } from './unknown-price.js'
import { unmeteredSpend } from './unmetered-spend.js'
import { unpricedModel } from './unpriced-model.js'
import { unsettledRequest } from './unsettled-request.js'

export const BUDGET_RULES: Rule[] = [
  cacheUnused,
  capReached,
  budgetExceeded,
  budgetExhausted,
  idleInput,
  partialCost,
  periodExceeded,
  periodIncomplete,
  refusedRoute,
  shortenedAnswer,
  budgetStopped,
  unboundedRequest,
  unknownCost,
  unknownPrice,
  unmeteredSpend,
  unpricedModel,
  unsettledRequest,
].flat()
