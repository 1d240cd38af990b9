import type { Rule } from '../rule.js'
import { outputCutShort } from './cut-short.js'
import { outputInvalid } from './invalid.js'
import { outputMissing } from './missing.js'
import { neverValid } from './never-valid.js'
import { notAPass } from './not-a-pass.js'
import { outputRedacted } from './redacted.js'
import { outputUnchecked } from './unchecked.js'

export const OUTPUT_RULES: Rule[] = [
  outputCutShort,
  outputInvalid,
  outputMissing,
  neverValid,
  notAPass,
  outputRedacted,
  outputUnchecked,
].flat()
