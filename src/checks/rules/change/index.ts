import type { Rule } from '../rule.js'
import { checkLoosened } from './check-loosened.js'
import { notCompared } from './not-compared.js'
import { stopsWorking } from './stops-working.js'

import { widens } from './widens.js'

export const CHANGE_RULES: Rule[] = [checkLoosened, notCompared, stopsWorking, widens]
