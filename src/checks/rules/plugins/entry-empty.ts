import { entriesOf } from '../../../primitives/json.js'
import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

const COMPONENT_FIELDS = [
  'skills',
  'commands',
  'agents',
  'hooks',
  'mcpServers',
  'lspServers',
  'outputStyles',
  'workflows',
  'dependencies',
]

export const entryEmpty = defineRule({
  id: 'plugins/entry-empty',
  level: 'warn',
  doc: 'A marketplace entry installs a plugin with no components. Its `source` may be the wrong folder, or a submodule that is not checked out.',
  needs: ['plugins'],
  supersededBy: ['plugins/misplaced-folder'],
  *check({ plugins }) {
    for (const { name: subject, hasComponents, entry } of plugins) {
      if (
        !entry ||
        hasComponents ||
        entriesOf(entry.section.value).some(([field]) => COMPONENT_FIELDS.includes(field))
      )
        continue
      yield {
        subject,
        title: `Plugin ${code(subject)} is empty`,
        fix: 'Point `source` at the plugin’s own folder, and check out submodules.',
        at: entry.section.document.placeOf([...entry.section.path, 'source']),
        relatedSubjects: [subject],
      }
    }
  },
})
