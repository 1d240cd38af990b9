import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const enabledNotInstalled = defineRule({
  id: 'plugins/enabled-not-installed',
  level: 'fail',
  doc: '`enabledPlugins` names a plugin that the step did not install. Under `-p`, `extraKnownMarketplaces` installs nothing, so add the plugin to `plugins`.',
  needs: ['absentPlugins'],
  explainedBy: ['plugins/marketplace-not-added'],
  *check({ absentPlugins }) {
    for (const { id: subject, isInput, at } of absentPlugins) {
      if (isInput) continue
      const fix =
        'Add it to `plugins` and its marketplace to `plugin_marketplaces`, or set it to `false` in `enabledPlugins`.'
      yield { subject, title: `Plugin ${code(subject)} is enabled but not installed`, fix, at }
    }
  },
})
