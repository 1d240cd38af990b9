import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const entryComponentMissing = defineRule({
  id: 'plugins/entry-component-missing',
  level: 'broken',
  doc: 'A marketplace entry names a skill, command or other component that is not there. The plugin installs without it, and the validator passes it.',
  needs: ['plugins'],
  *check({ plugins }) {
    for (const { name: subject, missingPaths } of plugins) {
      for (const { written, at } of missingPaths.filter(({ isInEntry }) => isInEntry)) {
        const fix = 'Correct the path, which starts at the entry’s `source`, or remove it.'
        yield {
          subject,
          detail: written,
          title: `Plugin ${code(subject)} lists ${code(written)}, which does not exist`,
          fix,
          at,
        }
      }
    }
  },
})
