import { code } from '../../../primitives/phrases.js'
import { isGuard } from '../../facts/hook-intent.js'
import { defineRule } from '../rule.js'
import { anchoredPath, anchoring } from './anchoring.js'

export const guardPathRelative = defineRule({
  id: 'hooks/guard-path-relative',
  level: 'warn',
  hasRepair: true,
  doc: 'A guard’s script is named by a relative path, which works only until Claude runs `cd`. A guard is a hook whose text shows that it refuses something; one that only logs is left alone. Start the path with `"$CLAUDE_PROJECT_DIR"/`.',
  needs: ['repo'],
  *check({ repo }) {
    for (const hook of repo.componentSets
      .flatMap(({ plugin, hooks }) => (plugin ? [] : hooks))
      .filter(isGuard)) {
      for (const { relativePath: script, exists } of hook.scripts) {
        if (!script || !exists) continue
        yield {
          subject: script,
          detail: hook.event,
          title: `The guard ${code(script)} is not found once Claude changes folder`,
          cause:
            'a hook starts in the current folder, so after a `cd` the hook fails, and either lets every call through or blocks them all',
          fix: `Write its path as ${code(anchoredPath(hook, script, 'CLAUDE_PROJECT_DIR'))}.`,
          at: hook.placeOf('command'),
          repair: anchoring(hook, script, 'CLAUDE_PROJECT_DIR'),
        }
      }
    }
  },
})
