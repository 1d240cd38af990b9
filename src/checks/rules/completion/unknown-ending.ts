import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { SEE_STREAM } from './wording.js'

export const unknownEnding = defineRule({
  id: 'completion/unknown-ending',
  level: 'warn',
  doc: 'The CLI reported success with a `terminal_reason` that this release does not know, so the work may be unfinished. Read the end of the transcript; `strict` makes it fail.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { ending, unknownReason: subject } of prompted.results) {
      if (ending !== 'success' || !subject) continue
      yield {
        subject,
        title: `The run ended for the unknown reason ${code(subject)}`,
        cause: 'Claude Code calls it a success, but the work may be unfinished',
        fix: `${SEE_STREAM} A newer headless-gate may know this ending.`,
      }
    }
  },
})
