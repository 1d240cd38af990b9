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
      fix: 'Free some room on the disk that holds the temp folder. The gates and the cost come from the whole run.',
    }
  },
})
