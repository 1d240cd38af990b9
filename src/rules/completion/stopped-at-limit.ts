import { crossedLimit } from '../../facts/limits.js'
import { isAnswered } from '../../stream/run.js'
import { defineRule } from '../rule.js'
import { exitCause, SEE_STREAM } from './wording.js'

export const stoppedAtLimit = defineRule({
  id: 'completion/stopped-at-limit',
  level: 'fail',
  doc: 'A recorded run crossed a limit and is unfinished. It is shown only where that limit’s own finding is softened or ignored.',
  needs: ['prompted'],
  explainedBy: ['budget/exceeded', 'api/credentials', 'api/too-many-retries'],
  *check({ prompted: run, policy }) {
    const isUnfinished =
      run.isCutOff || !isAnswered(run) || run.results.some(({ ending }) => ending === 'interrupted')
    if (isUnfinished && !run.stop && crossedLimit(run, policy))
      yield { title: 'The run ended unfinished', cause: exitCause(run), fix: SEE_STREAM }
  },
})
