import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const installFailed = defineRule({
  id: 'plugins/install-failed',
  level: 'fail',
  doc: 'A name in `plugins` could not be installed. Write `name@marketplace`, and list the source in `plugin_marketplaces`.',
  needs: ['failedInstalls'],
  explainedBy: ['plugins/marketplace-not-added'],
  *check({ failedInstalls }) {
    for (const { kind, name: subject, complaint: cause } of failedInstalls) {
      if (kind !== 'plugin') continue
      const fix = 'Write it as `name@marketplace`, and add that marketplace to `plugin_marketplaces`.'
      yield { subject, title: `Plugin ${code(subject)} could not be installed`, cause, fix }
    }
  },
})
