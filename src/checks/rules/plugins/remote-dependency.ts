import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { unmetDependencies } from './dependency.js'
import { detailOf } from './wording.js'

export const remoteDependency = defineRule({
  id: 'plugins/remote-dependency',
  level: 'warn',
  doc: 'A plugin that the repository publishes depends on one that is not in this checkout, so it did not load here. Its files are still read. To load it, name both in `plugins`.',
  needs: ['plugins', 'pluginComplaints'],
  *check(facts) {
    for (const { plugin: subject, message: cause, at } of unmetDependencies(facts, true)) {
      const fix =
        'To check it here, name both plugins in `plugins`. If its users install that plugin themselves, you can ignore this warning.'
      yield {
        subject,
        detail: detailOf(cause),
        title: `Plugin ${code(subject)} needs a plugin from elsewhere`,
        cause,
        fix,
        at,
      }
    }
  },
})
