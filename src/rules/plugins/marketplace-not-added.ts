import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const marketplaceNotAdded = defineRule({
  id: 'plugins/marketplace-not-added',
  level: 'fail',
  doc: 'A source in `plugin_marketplaces` could not be added. Give a git URL, or a folder that has `.claude-plugin/marketplace.json`.',
  needs: ['failedInstalls'],
  *check({ failedInstalls }) {
    for (const { kind, name: subject, complaint: cause } of failedInstalls) {
      if (kind !== 'marketplace') continue
      const fix =
        'Give `plugin_marketplaces` a git URL, or a folder that has `.claude-plugin/marketplace.json`.'
      yield { subject, title: `Marketplace ${code(subject)} could not be added`, cause, fix }
    }
  },
})
