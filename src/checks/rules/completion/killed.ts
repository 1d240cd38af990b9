import { defineRule } from '../rule.js'
import { SEE_STREAM } from './wording.js'

export const stepKilled = defineRule({
  id: 'completion/killed',
  level: 'fail',
  doc: 'The step’s own process ended without a verdict and without a signal that it could handle, most often because memory ran out. The post step judged what the transcript held.',
  needs: ['run'],
  *check({ run }) {
    if (run.stop !== 'killed') return
    yield {
      title: 'The step was killed before its verdict',
      fix: `Check the runner’s memory, and that no command of the agent kills \`node\` processes. ${SEE_STREAM}`,
    }
  },
})
