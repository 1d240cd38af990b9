import { groupBy } from '../../base/groups.js'
import { code } from '../../base/phrases.js'
import { linkToNowhere } from '../dangling.js'
import { defineRule } from '../rule.js'

export const settingsIgnored = defineRule({
  id: 'settings/file-ignored',
  level: 'fail',
  doc: 'The CLI ignores a whole settings file, deny rules and hooks included. One syntax error or wrong type causes that, as does a link that leads nowhere. Correct the annotated line.',
  needs: ['repo', 'settings'],
  *check({ repo, settings }) {
    yield* repo.danglingSettings.map(linkToNowhere)
    for (const errors of groupBy(settings.ignored, ({ at }) => at?.file).values()) {
      const { at } = errors[0] ?? {}
      yield {
        subject: at?.file ?? 'settings',
        title: at ? 'A settings file is ignored' : 'Input `settings` is ignored',
        cause: errors.map(({ key, message }) => (key ? `${code(key)}: ${message}` : message)).join('\n'),
        fix: 'Correct it. One error makes Claude Code drop all of it, deny rules and hooks included.',
        at,
      }
    }
  },
})
