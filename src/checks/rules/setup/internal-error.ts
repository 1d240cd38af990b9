import { reasonOf, SetupError } from '../../../primitives/errors.js'
import { defineRule } from '../rule.js'
import { FULL_DISK, namesFullDisk } from './full-disk.js'

export const internalError = defineRule({
  id: 'setup/internal-error',
  level: 'fail',
  doc: 'headless-gate itself could not go on, as on a full disk. The finding quotes the error.',
  needs: [],
  *check({ errors }) {
    for (const error of errors) {
      if (error instanceof SetupError) continue
      yield {
        title: 'headless-gate could not go on',
        cause: reasonOf(error),
        fix: 'Check the runner’s disk and temp folder. If they are sound, report it with the artifact.',
        ...(namesFullDisk(reasonOf(error)) && FULL_DISK),
      }
    }
  },
})
