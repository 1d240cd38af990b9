import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const folderMissing = defineRule({
  id: 'plugins/folder-missing',
  level: 'fail',
  doc: 'An entry of `plugin_dirs` does not exist, or is a glob that matches no plugin. Check out the repository first, and give one path on each line.',
  needs: ['plugins'],
  *check({ plugins }) {
    for (const { root: subject, exists } of plugins) {
      if (exists) continue
      const fix =
        'Check out the repository first, and give `plugin_dirs` one path on each line, relative to `working_directory`.'
      yield { subject, title: `Plugin folder ${code(subject)} does not exist`, fix }
    }
  },
})
