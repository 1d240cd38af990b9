import { reasonOf, SetupError } from '../../../primitives/errors.js'
import { defineRule } from '../rule.js'
import { FULL_DISK, namesFullDisk } from './full-disk.js'

export const internalError = defineRule({
  id: 'setup/internal-error',
  level: 'fail',
  doc: 'headless-gate itself hit an unexpected error, such as a full disk. The finding quotes the error.',
  needs: [],
  *check({ errors }) {
    for (const error of errors) {
      if (error instanceof SetupError) continue
      yield {
        title: 'headless-gate hit an unexpected error',
        cause: reasonOf(error),
        fix: 'Check the runner’s disk and temp folder. If they are fine, report this as a bug and attach the step’s artifact.',
        ...(namesFullDisk(reasonOf(error)) && FULL_DISK),
      }
    }
  },
})
