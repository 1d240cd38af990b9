import { moveJsonKey } from '../../../primitives/json-repairs.js'
import { code } from '../../../primitives/phrases.js'
import type { Repair } from '../../../primitives/repair.js'
import { eventMeantBy } from '../../../project/hook-events.js'
import { defineRule } from '../rule.js'
import { detailOf } from './wording.js'

export const pluginHookDropped = defineRule({
  id: 'plugins/hook-dropped',
  level: 'broken',
  hasRepair: true,
  doc: 'The CLI dropped one of a plugin’s hooks, most often for a misspelt event. That hook never runs.',
  needs: ['pluginComplaints'],
  supersededBy: ['plugins/invalid-file', 'plugins/load-error'],
  *check({ pluginComplaints }) {
    for (const { plugin: subject, channel, message: cause, at } of pluginComplaints) {
      if (channel !== 'dropped-hook') continue
      const fix = 'Correct the entry. Events are case-sensitive, such as `PreToolUse`.'
      yield {
        subject,
        detail: detailOf(cause),
        title: `A hook of plugin ${code(subject)} is ignored`,
        cause,
        fix,
        at,
        repair: at && repairOf(at.file, cause),
      }
    }
  },
})

/** Only an event that differs in case is certain. */
function repairOf(file: string, message: string): Repair | undefined {
  const [, written = ''] = /^hooks\.([^:.]+):/.exec(message) ?? []
  const meant = eventMeantBy(written)
  return meant && meant !== written ? moveJsonKey(file, ['hooks', written], ['hooks', meant]) : undefined
}
