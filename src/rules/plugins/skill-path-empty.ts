import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const skillPathEmpty = defineRule({
  id: 'plugins/skill-path-empty',
  level: 'broken',
  doc: 'A manifest or an entry lists a folder under `skills` that gives no skill. It must hold a `SKILL.md`, or folders that do.',
  needs: ['plugins'],
  supersededBy: ['plugins/skill-misplaced', 'plugins/dangling-link'],
  *check({ plugins }) {
    for (const { name, emptySkillPaths } of plugins) {
      for (const { written, at } of emptySkillPaths) {
        yield {
          subject: name,
          title: `Plugin ${code(name)} lists ${code(written)}, which holds no skill`,
          fix: 'Put a `SKILL.md` in it, with that very name, or remove the path.',
          at,
          relatedSubjects: written.split('/').filter(Boolean).slice(-1),
        }
      }
    }
  },
})
