import { moveJsonKey } from '../../../primitives/json-repairs.js'
import { code } from '../../../primitives/phrases.js'
import type { Repair } from '../../../primitives/repair.js'
import type { ComponentSet } from '../../../project/component-set.js'
import { defineRule } from '../rule.js'
import { holdsApproval } from './unread-hooks.js'
import { detailOf } from './wording.js'

export const pluginHookDropped = defineRule({
  id: 'plugins/hook-dropped',
  level: 'broken',
  hasRepair: true,
  doc: 'The CLI dropped one of a plugin’s hooks, most often for a misspelt event. That hook never runs.',
  needs: ['pluginComplaints'],
  supersededBy: ['plugins/invalid-file', 'plugins/load-error'],
  *check({ pluginComplaints, repo }) {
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
        repair: at && repairOf(at.file, cause, repo?.componentSets ?? []),
      }
    }
  },
})

/** Only an event that differs in case is certain. */
function repairOf(file: string, message: string, componentSets: ComponentSet[]): Repair | undefined {
  const hook = componentSets
    .flatMap(({ unreadHooks = [] }) => unreadHooks)
    .find((each) => each.file === file && message.startsWith(`hooks.${each.path.at(-4)}:`))
  const from = hook?.path.slice(0, -3)
  return hook && from && !holdsApproval(file, componentSets)
    ? moveJsonKey(file, from, from.with(-1, hook.event))
    : undefined
}
