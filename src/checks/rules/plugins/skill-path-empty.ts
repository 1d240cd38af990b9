import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const skillPathEmpty = defineRule({
  id: 'plugins/skill-path-empty',
  level: 'broken',
  hasRepair: true,
  doc: 'A manifest or an entry lists a folder under `skills` that holds no skill. It must hold a `SKILL.md`, or folders that do.',
  needs: ['plugins'],
  supersededBy: ['plugins/skill-misplaced', 'plugins/dangling-link'],
  *check({ plugins }) {
    for (const { name, emptySkillPaths } of plugins) {
      for (const { written, skillFile, misnamed, at } of emptySkillPaths) {
        yield {
          subject: name,
          detail: written,
          title: `Plugin ${code(name)} lists ${code(written)}, which holds no skill`,
          fix: `Add ${code(skillFile)}, with exactly that name, or remove the path.`,
          at,
          repair: misnamed ? { kind: 'move', file: misnamed.file, to: skillFile } : undefined,
          relatedSubjects: written.split('/').filter(Boolean).slice(-1),
        }
      }
    }
  },
})
