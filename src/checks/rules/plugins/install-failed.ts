import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const installFailed = defineRule({
  id: 'plugins/install-failed',
  level: 'fail',
  doc: 'A name in `plugins` could not be installed, or one that the settings enable under `trust_workspace`. The finding quotes the cause.',
  needs: ['failedInstalls'],
  explainedBy: ['plugins/marketplace-not-added'],
  *check({ failedInstalls }) {
    for (const { kind, name: subject, complaint: cause, declared } of failedInstalls) {
      if (kind !== 'plugin') continue
      const fix = declared
        ? 'Correct its name in `enabledPlugins` or its entry in the marketplace, or set it to `false`.'
        : 'Write it as `name@marketplace`, and add that marketplace to `plugin_marketplaces`.'
      // An enabled plugin is installed only once its marketplace is there.
      const relatedSubjects = declared && [subject]
      const title = `Plugin ${code(subject)} could not be installed`
      yield { subject, title, cause, fix, at: declared?.at, relatedSubjects }
    }
  },
})
