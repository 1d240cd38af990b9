import { code } from '../../../primitives/phrases.js'
import { isRecorded, showsPrompt } from '../../../transcript/stream/run.js'
import { defineRule, LOAD_GATES } from '../rule.js'
import { SEE_STREAM } from './wording.js'

export const noPrompt = defineRule({
  id: 'completion/no-prompt',
  level: 'fail',
  doc: 'A recording ends before any model was asked. The stream of a `check` that passed is fine, if its `report.json` lies beside it.',
  needs: ['run'],
  explainedBy: ['setup/unreadable-stream', ...LOAD_GATES],
  *check({ run }) {
    if (!isRecorded(run) || showsPrompt(run) || run.isCutOff || run.stop || run.storedFailures?.length === 0)
      return
    const failed = run.storedFailures?.map(code).join(', ')
    yield failed
      ? {
          title: 'The recorded step failed before its prompt',
          cause: `its report fails ${failed}`,
          fix: 'Read that step’s summary or `report.json`.',
        }
      : {
          title: 'The run ended without a result',
          cause: 'no model was asked',
          fix: `${SEE_STREAM} Keep the \`report.json\` of a \`check\` beside its stream.`,
        }
  },
})
