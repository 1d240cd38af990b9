import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const folderEmpty = defineRule({
  id: 'plugins/folder-empty',
  level: 'fail',
  doc: 'An entry of `plugin_dirs` holds no plugin. The CLI loads nothing from it, also where it is a marketplace’s root.',
  needs: ['plugins'],
  *check({ plugins }) {
    for (const { root: subject, origin, exists, hasComponents } of plugins) {
      if (origin !== 'named' || !exists || hasComponents) continue
      const fix =
        'Point `plugin_dirs` at the folder that has `.claude-plugin/plugin.json`. For a marketplace, give `check` no `plugin_dirs`.'
      yield { subject, title: `Folder ${code(subject)} holds no plugin`, fix }
    }
  },
})
