import { code, didYouMean } from '../../../primitives/phrases.js'
import { parsePluginId } from '../../../project/plugin-id.js'
import { defineRule } from '../rule.js'

export const requiredPlugin = defineRule({
  id: 'plugins/required',
  level: 'fail',
  doc: 'A name in `required_plugins` is not loaded. Add the plugin to `plugin_dirs` or `plugins`, or change the input.',
  needs: ['init'],
  explainedBy: ['plugins'],
  *check({ init, policy, plugins = [], repo, failedInstalls = [], absentPlugins = [] }) {
    const loaded = init.plugins ?? []
    const entries = plugins.flatMap(({ state, entry }) => (state === 'loaded' && entry ? entry.name : []))
    const names = [...loaded.map(({ name }) => name), ...entries]
    const spellings = [
      ...names,
      ...loaded.map(({ id }) => id),
      ...entries.map((name) => `${name}@${repo?.marketplace?.name}`),
    ]
    const ids = [
      ...failedInstalls.map(({ name }) => name),
      ...absentPlugins.map(({ id }) => id),
      ...init.pluginErrors.map(({ plugin }) => plugin),
    ]
    for (const subject of policy.requiredPlugins) {
      if (spellings.some((name) => name?.toLowerCase() === subject.toLowerCase())) continue
      yield {
        subject,
        title: `Required plugin ${code(subject)} is not loaded`,
        fix: `Add it to \`plugin_dirs\` or \`plugins\`, or correct \`required_plugins\`.${didYouMean(subject, names)}`,
        relatedSubjects: [
          subject,
          parsePluginId(subject).name,
          ...ids.filter((id) => id.startsWith(`${subject}@`)),
        ],
      }
    }
  },
})
