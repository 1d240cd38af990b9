import { count } from '../../../primitives/phrases.js'
import { isOverRetries } from '../../facts/limits.js'
import { defineRule } from '../rule.js'
import { RERUN } from './errors.js'

export const tooManyRetries = defineRule({
  id: 'api/too-many-retries',
  level: 'fail',
  doc: 'There were more retries than `max_retries`, which stops the run. Run again, or raise the limit.',
  needs: ['prompted'],
  *check({ prompted, policy }) {
    if (!isOverRetries(prompted, policy)) return
    const cause = `${count(prompted.retries.length, 'retry', 'retries')}, and \`max_retries\` is ${policy.maxRetries}`
    yield { title: 'Too many API retries', cause, fix: `${RERUN} Or raise \`max_retries\`.` }
  },
})
