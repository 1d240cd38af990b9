import { defineRule } from '../rule.js'
import { refused } from './errors.js'

export const invalidInput = defineRule({
  id: 'setup/invalid-input',
  level: 'fail',
  doc: 'An input is not valid, or names a file that cannot be read. All bad inputs are reported at once, each with a valid value.',
  needs: [],
  check: ({ errors }) => refused(errors, 'input'),
})
