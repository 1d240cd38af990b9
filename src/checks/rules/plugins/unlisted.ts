import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const unlistedPlugin = defineRule({
  id: 'plugins/unlisted',
  level: 'warn',
  doc: 'A plugin lies beside the listed ones and has no entry in `marketplace.json`, so nobody can install it. It is not checked.',
  needs: ['repo'],
  *check({ repo }) {
    for (const { name: subject, file } of repo.marketplace?.unlisted ?? []) {
      const fix = `Add an entry for it to ${code(repo.marketplace?.document.file ?? '')}, or remove the folder.`
      yield { subject, title: `Plugin ${code(subject)} is not in the marketplace`, fix, at: { file } }
    }
  },
})
