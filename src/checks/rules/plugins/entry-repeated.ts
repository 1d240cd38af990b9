import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const entryRepeated = defineRule({
  id: 'plugins/entry-repeated',
  level: 'broken',
  doc: 'A marketplace lists one name twice. The first entry wins, and nobody can install the second.',
  needs: ['repo'],
  *check({ repo }) {
    for (const [subject, [, ...later]] of groupBy(repo.marketplace?.entries ?? [], ({ name }) => name)) {
      for (const { section, source } of later) {
        const at = section.document.placeOf([...section.path, 'name'])
        yield {
          subject,
          detail: source,
          title: `Plugin ${code(subject)} is listed twice`,
          cause: 'the first entry wins',
          fix: 'Rename or remove this entry.',
          at,
        }
      }
    }
  },
})
