import { defineRule } from '../rule.js'

export const filesRemoved = defineRule({
  id: 'setup/files-removed',
  level: 'warn',
  doc: 'The folder with the step’s transcript was deleted while the step needed it, as by a script that empties the runner’s temp folder. The transcript is put back where that is possible.',
  needs: ['removedFiles'],
  *check({ removedFiles }) {
    yield {
      title: 'The step’s files were removed from the temp folder',
      cause: removedFiles === 'restored' ? 'the transcript was put back whole' : 'the transcript is lost',
      fix: 'Keep the agent, its hooks and the job’s clean-up scripts from emptying `RUNNER_TEMP`.',
    }
  },
})
