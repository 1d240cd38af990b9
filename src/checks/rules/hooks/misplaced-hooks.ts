import { count } from '../../../primitives/phrases.js'
import type { WrittenHook } from '../../../project/hooks.js'
import { defineRule } from '../rule.js'

export const misplacedHooks = defineRule({
  id: 'hooks/misplaced-hooks',
  level: 'broken',
  doc: 'Hooks are declared in `.claude/hooks.json` or `.claude/hooks/hooks.json`. Only a plugin has such a file: a project’s hooks are read from its settings.',
  needs: ['repo'],
  *check({ repo }) {
    const loaded = new Set(repo.componentSets.flatMap(({ hooks }) => hooks.map(({ command }) => command)))
    // The file may be the source of a copy that does load, or belong to a plugin.
    const isUsed = ({ command = '' }: WrittenHook): boolean =>
      loaded.has(command) || command.includes('CLAUDE_PLUGIN_ROOT')
    for (const { file, hooks } of repo.strayHooks) {
      if (hooks.length === 0 || hooks.some(isUsed)) continue
      yield {
        subject: 'hooks.json',
        mistakes: hooks.map(({ event }) => event),
        title: `${count(hooks.length, 'hook is', 'hooks are')} declared where Claude Code does not look`,
        fix: 'Move them under `hooks` in `.claude/settings.json`.',
        at: { file },
      }
    }
  },
})
