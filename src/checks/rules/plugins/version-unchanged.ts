import { code, someOf } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const versionUnchanged = defineRule({
  id: 'plugins/version-unchanged',
  level: 'warn',
  doc: 'A plugin that the repository publishes changes a file that loads, and keeps its `version`. Claude Code then tells its users that they have the latest version, so the change never reaches them. It is quiet where a release tool sets the version, and for a plugin without one.',
  needs: ['comparison'],
  *check({ comparison }) {
    for (const { name: subject, version, files, at } of comparison.staleVersions ?? [])
      yield {
        subject,
        title: `Plugin ${code(subject)} changes, and its version stays ${code(version)}`,
        cause: `nobody who has it will get the change to ${someOf(files.map(code), 3)}`,
        fix: 'Raise its `version`.',
        at,
      }
  },
})
