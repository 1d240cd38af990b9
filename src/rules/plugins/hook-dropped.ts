import { moveJsonKey } from '../../base/json-repairs.js'
import { code } from '../../base/phrases.js'
import type { Repair } from '../../base/repair.js'
import type { Owner } from '../../repo/owner.js'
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
        repair: at && repairOf(at.file, cause, repo?.owners ?? []),
      }
    }
  },
})

/** Only an event that differs in case is certain. */
function repairOf(file: string, message: string, owners: Owner[]): Repair | undefined {
  const hook = owners
    .flatMap(({ unreadHooks = [] }) => unreadHooks)
    .find((each) => each.file === file && message.startsWith(`hooks.${each.path.at(-4)}:`))
  const from = hook?.path.slice(0, -3)
  return hook && from && !holdsApproval(file, owners)
    ? moveJsonKey(file, from, from.with(-1, hook.event))
    : undefined
}
