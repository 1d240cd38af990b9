import { groupBy } from '../../../primitives/groups.js'
import { code, count, grouped } from '../../../primitives/phrases.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import { defineRulePair } from '../rule-pair.js'
import { nameOf } from './naming.js'

const HOUR = 3600

export const timeoutInMilliseconds = defineRulePair({
  name: 'timeout-in-milliseconds',
  projectGate: 'hooks',
  level: 'warn',
  doc: 'A hook’s `timeout` looks like milliseconds, such as `5000`. The CLI reads seconds, so a hook that hangs holds the session for hours. Whole hours up to a day, such as `3600`, are taken to be meant.',
  needs: [],
  *check({ hooks }) {
    for (const [first, ...others] of groupBy(
      hooks.filter(looksLikeMilliseconds),
      ({ file }) => file,
    ).values()) {
      if (!first) continue
      const timeout = Number(first.entry.timeout)
      const wait =
        timeout < 2 * HOUR
          ? count(Math.round(timeout / 60), 'minute')
          : count(Math.round(timeout / HOUR), 'hour')
      const more =
        others.length > 0 ? ` Do the same for the ${count(others.length, 'other')} in this file.` : ''
      yield {
        subject: 'timeout',
        mistakes: [first, ...others].map(nameOf),
        title: `A ${first.event} hook’s \`timeout\` of ${grouped(timeout)} is read as seconds`,
        cause: `if the hook hangs, Claude Code waits ${wait}`,
        fix: `If you meant milliseconds, write ${code(String(Math.ceil(timeout / 1000)))}.${more}`,
        at: first.placeOf('timeout'),
      }
    }
  },
})

function looksLikeMilliseconds({ entry: { timeout } }: DeclaredHook): boolean {
  if (typeof timeout !== 'number' || timeout < 1000 || timeout % 500 !== 0) return false
  return timeout > 24 * HOUR || timeout % HOUR !== 0
}
