import type { Finding } from '../../base/finding.js'
import { code } from '../../base/phrases.js'
import type { Settings } from '../../facts/load.js'
import { defineRule } from '../rule.js'

export const entryDropped = defineRule({
  id: 'settings/entry-dropped',
  level: 'fail',
  doc: 'The CLI dropped a hook, a deny rule or an ask rule, and kept the rest of the file. Correct the annotated line.',
  needs: ['settings'],
  check: ({ settings }) => droppedEntries(settings, false),
})

export function* droppedEntries({ dropped }: Settings, isAllowRule: boolean): Generator<Finding> {
  for (const { key, entry = '', message, at } of dropped) {
    if (key.startsWith('permissions.allow') !== isAllowRule) continue
    const cause =
      message ??
      (key === 'hooks' ? `${code(entry)} is not a hook event` : `the rule ${code(entry)} is not valid`)
    yield {
      subject: entry || key,
      title: 'A settings entry is ignored',
      cause,
      fix: 'Correct or remove the entry.',
      at,
    }
  }
}
