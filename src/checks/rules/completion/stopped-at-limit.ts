import { isAnswered } from '../../../transcript/stream/run.js'
import { crossedLimit } from '../../facts/limits.js'
import { defineRule } from '../rule.js'
import { exitCause, SEE_STREAM } from './wording.js'

export const stoppedAtLimit = defineRule({
  id: 'completion/stopped-at-limit',
  level: 'fail',
  doc: 'A recorded run crossed a limit, and ends without a result. It is shown only where that limit’s own finding is softened or ignored.',
  needs: ['prompted'],
  explainedBy: ['budget/exceeded', 'api/credentials', 'api/too-many-retries'],
  *check({ prompted: run, policy }) {
    // An interrupted turn is how a live step ends a run at a limit, so its replay must not make more of it.
    if ((run.isCutOff || !isAnswered(run)) && !run.stop && crossedLimit(run, policy))
      yield { title: 'The run did not finish', cause: exitCause(run), fix: SEE_STREAM }
  },
})
