import { code } from '../../../primitives/phrases.js'
import { defineRulePair } from '../rule-pair.js'

export const conditionMisplaced = defineRulePair({
  name: 'condition-misplaced',
  projectGate: 'hooks',
  level: 'warn',
  doc: 'An `if` is beside `matcher`, where the CLI ignores it. The hooks then run for every call that the matcher matches, and approve or refuse all of them. Move `if` into each hook, beside `type`.',
  needs: [],
  *check({ hooks }) {
    for (const { event, condition, groupCondition: subject, placeOf } of hooks) {
      if (!subject || condition) continue
      yield {
        subject,
        detail: event,
        title: `The \`if\` ${code(subject)} is ignored`,
        cause: 'it is beside `matcher`, so its hooks run for every call',
        fix: 'Move it into each of those hooks, beside `type`.',
        at: placeOf('matcher'),
      }
    }
  },
})
