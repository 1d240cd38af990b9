import { isAnswered, showsPrompt } from '../../../transcript/stream/run.js'
import { wasEndedFromOutside } from '../../facts/endings.js'
import { defineRule } from '../rule.js'
import { exitCause, SEE_STREAM } from './wording.js'

export const noResult = defineRule({
  id: 'completion/no-result',
  level: 'fail',
  doc: 'The last turn has no result: the CLI crashed or was killed, often for lack of memory.',
  needs: ['prompted'],
  explainedBy: ['setup/unreadable-stream'],
  *check({ prompted: run, policy }) {
    if (isAnswered(run) || run.isCutOff || !showsPrompt(run) || wasEndedFromOutside(run, policy)) return
    yield {
      title: 'The run ended without a result',
      cause: exitCause(run),
      fix: `${SEE_STREAM} A kill often means that memory ran out.`,
    }
  },
})
