import type { Rule } from '../rule.js'
import { answerCut } from './answer-cut.js'
import { outOfCredit } from './billing.js'
import { rejectedCredentials } from './credentials.js'
import { apiError } from './error.js'
import { modelFallback } from './fallback.js'
import { modelAccess } from './model-access.js'
import { planLimit } from './plan-limit.js'
import { rateLimited } from './rate-limit.js'
import { modelRefused } from './refusal.js'
import { apiRetries } from './retries.js'
import { tooManyRetries } from './too-many-retries.js'

export const API_RULES: Rule[] = [
  answerCut,
  outOfCredit,
  rejectedCredentials,
  apiError,
  modelFallback,
  modelAccess,
  planLimit,
  rateLimited,
  modelRefused,
  apiRetries,
  tooManyRetries,
].flat()
