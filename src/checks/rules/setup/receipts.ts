import { defineRule } from '../rule.js'
import { refused } from './errors.js'

export const unreadableReceipts = defineRule({
  id: 'setup/receipts',
  level: 'fail',
  doc: 'The receipts of earlier steps cannot be read, so a capped step spends nothing and `mode: spend` gives no total. The job needs `actions: read`. [Spend across runs](cost.md#requests) has the limits.',
  needs: [],
  check: ({ errors }) => refused(errors, 'receipts'),
})
