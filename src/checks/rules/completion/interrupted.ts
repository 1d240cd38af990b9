import { wasEndedFromOutside } from '../../facts/endings.js'
import { defineRule } from '../rule.js'
import { SEE_STREAM } from './wording.js'

export const runInterrupted = defineRule({
  id: 'completion/interrupted',
  level: 'fail',
  doc: 'A signal interrupted the run. The CLI still exits with 0 then.',
  needs: ['prompted'],
  *check({ prompted, policy }) {
    if (
      prompted.results.some(({ ending }) => ending === 'interrupted') &&
      !wasEndedFromOutside(prompted, policy)
    )
      yield { title: 'The run was interrupted', fix: `Run it again. ${SEE_STREAM}` }
  },
})
