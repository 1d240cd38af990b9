import { turnsOf } from '../../../transcript/stream/totals.js'
import { endedWell, wasEndedFromOutside } from '../../facts/endings.js'
import { defineRule } from '../rule.js'

export const noModelTurn = defineRule({
  id: 'completion/no-model-turn',
  level: 'fail',
  doc: 'The run succeeded without asking a model. The prompt was a local command such as `/usage`, or a hook blocked it.',
  needs: ['prompted'],
  explainedBy: ['completion/bad-exit'],
  *check({ prompted: run, policy }) {
    if (!endedWell(run) || run.answers > 0 || turnsOf([run]) !== 0 || wasEndedFromOutside(run, policy)) return
    yield {
      title: 'The prompt never reached a model',
      cause: run.results.at(-1)?.text || undefined,
      fix: 'A local command such as `/usage`, an unknown one, or a hook that blocks the prompt ends this way. Check the prompt.',
    }
  },
})
