import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const marketplaceNotAdded = defineRule({
  id: 'plugins/marketplace-not-added',
  level: 'fail',
  doc: 'A source in `plugin_marketplaces` could not be added, or one that the settings declare under `trust_workspace`. Give a git URL, or a folder that has `.claude-plugin/marketplace.json`. A declared one only warns if no enabled plugin names it.',
  needs: ['failedInstalls'],
  *check({ failedInstalls }) {
    for (const { kind, name: subject, complaint: cause, declared } of failedInstalls) {
      if (kind !== 'marketplace') continue
      yield {
        subject,
        title: `Marketplace ${code(subject)} could not be added`,
        cause,
        fix: declared
          ? 'Correct its `source` under `extraKnownMarketplaces`. If it is private, give git its credentials in an earlier step.'
          : 'Give `plugin_marketplaces` a git URL, or a folder that has `.claude-plugin/marketplace.json`.',
        at: declared?.at,
        level: declared?.isUnused ? 'warn' : undefined,
      }
    }
  },
})
