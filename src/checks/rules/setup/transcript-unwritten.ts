import { defineRule } from '../rule.js'

export const transcriptUnwritten = defineRule({
  id: 'setup/transcript-unwritten',
  level: 'warn',
  doc: 'The transcript could not be written in full, most often because the disk is full. The verdict and the cost do not depend on it.',
  needs: ['writeError'],
  *check({ writeError }) {
    yield {
      title: 'The stored transcript is incomplete',
      cause: writeError,
      fix: 'Free some space on the disk that holds the temp folder. The verdict and the cost are not affected.',
    }
  },
})
