import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const offByDefault = defineRule({
  id: 'plugins/off-by-default',
  level: 'fail',
  doc: 'A plugin that `plugin_dirs` names has `defaultEnabled: false`, so it did not load. Switch it on in `settings`.',
  needs: ['plugins'],
  *check({ plugins }) {
    for (const { name: subject, origin, state, isOffByDefault, manifest } of plugins) {
      if (origin !== 'named' || state !== 'absent' || !isOffByDefault) continue
      const fix = `Switch it on in \`settings\`: ${code(`{"enabledPlugins": {"${subject}@inline": true}}`)}.`
      yield {
        subject,
        title: `Plugin ${code(subject)} is off by default`,
        fix,
        at: manifest?.placeOf(['defaultEnabled']),
      }
    }
  },
})
