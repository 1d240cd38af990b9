import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const pluginHookDropped = defineRule({
  id: 'plugins/hook-dropped',
  level: 'broken',
  doc: 'The CLI dropped one of a plugin’s hooks, most often for a misspelt event. That hook never runs.',
  needs: ['pluginComplaints'],
  supersededBy: ['plugins/invalid-file', 'plugins/load-error'],
  *check({ pluginComplaints }) {
    for (const { plugin: subject, channel, message: cause, at } of pluginComplaints) {
      if (channel !== 'dropped-hook') continue
      const fix = 'Correct the entry. Events are case-sensitive, such as `PreToolUse`.'
      yield { subject, title: `A hook of plugin ${code(subject)} is ignored`, cause, fix, at }
    }
  },
})
