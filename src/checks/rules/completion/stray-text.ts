import { count } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const strayText = defineRule({
  id: 'completion/stray-text',
  level: 'warn',
  doc: 'The stream has text that is no event and holds none. Send a wrapper’s or a shell profile’s messages to stderr.',
  needs: ['prompted'],
  *check({ prompted: { strayLines, firstStrayLine } }) {
    if (strayLines === 0) return
    yield {
      title: `The stream has ${count(strayLines, 'line that is', 'lines that are')} not JSON`,
      cause: firstStrayLine,
      fix: 'Send a wrapper’s or a shell profile’s messages to stderr.',
    }
  },
})
