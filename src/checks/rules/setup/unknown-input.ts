import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const unknownInput = defineRule({
  id: 'setup/unknown-input',
  level: 'warn',
  doc: 'The step was given an input that does not exist, so it has no effect. The finding gives the nearest name. A variable of the job whose name starts with `INPUT_` looks the same.',
  needs: ['unusedInputs'],
  *check({ unusedInputs }) {
    for (const { name: subject, nearest } of unusedInputs.unknown) {
      yield {
        subject,
        title: `Input ${code(subject)} is unknown and has no effect`,
        cause: `the nearest name is ${code(nearest)}`,
        fix: `Write ${code(nearest)} if you meant that, and otherwise remove it.`,
      }
    }
  },
})
