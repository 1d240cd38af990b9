import type { Rule } from '../rule.js'
import { argumentDropped } from './argument-dropped.js'
import { callNotAllowed } from './call-not-allowed.js'
import { inputIgnored } from './input-ignored.js'
import { reviewNotPosted } from './review-not-posted.js'
import { ruleMangled } from './rule-mangled.js'
import { tokenCannotPost } from './token-cannot-post.js'

export const WORKFLOWS_RULES: Rule[] = [
  argumentDropped,
  callNotAllowed,
  inputIgnored,
  reviewNotPosted,
  ruleMangled,
  tokenCannotPost,
]
