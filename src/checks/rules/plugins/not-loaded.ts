import type { Finding, Place } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { parsePluginId } from '../../../project/plugin-id.js'
import { defineRule } from '../rule.js'

export const pluginNotLoaded = defineRule({
  id: 'plugins/not-loaded',
  level: 'fail',
  doc: 'A plugin did not load, and the CLI gave no reason. Load it with `claude --debug` to see why.',
  needs: ['plugins', 'absentPlugins'],
  supersededBy: [
    'invalid-file',
    'load-error',
    'dependency',
    'remote-dependency',
    'install-failed',
    'folder-missing',
    'folder-empty',
    'passed-over',
    'off-by-default',
    'marketplace-invalid',
  ].map((name) => `plugins/${name}`),
  *check({ plugins, absentPlugins, repo }) {
    const notLoaded = (subject: string, aliases: string[], at?: Place): Finding => {
      const fix = 'Load it with `claude --debug` to see why.'
      return {
        subject,
        title: `Plugin ${code(subject)} did not load`,
        fix,
        at,
        relatedSubjects: [subject, ...aliases],
      }
    }
    for (const { name, id, root, state, entry, manifest } of plugins) {
      if (state !== 'absent') continue
      const at = entry ? entry.section.document.placeOf(entry.section.path) : manifest?.placeOf([])
      yield notLoaded(
        name,
        [id, root, ...(entry ? [entry.name, repo?.marketplace?.name ?? 'marketplace'] : [])],
        at,
      )
    }
    for (const { id, isInput, at } of absentPlugins)
      if (isInput) yield notLoaded(id, [parsePluginId(id).name], at)
  },
})
