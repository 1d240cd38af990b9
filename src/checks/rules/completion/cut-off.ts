import { wasEndedFromOutside } from '../../facts/endings.js'
import { defineRule } from '../rule.js'
import { exitCause } from './wording.js'

export const streamCutOff = defineRule({
  id: 'completion/cut-off',
  level: 'fail',
  doc: 'The stream ends in the middle of an event. Keep the whole output, and wait for Claude Code to exit.',
  needs: ['prompted'],
  *check({ prompted, policy }) {
    if (!prompted.isCutOff || wasEndedFromOutside(prompted, policy)) return
    yield {
      title: 'The stream is cut off',
      cause: exitCause(prompted) ?? 'its last event is incomplete, or not valid JSON',
      fix: 'Keep the whole output, and wait for Claude Code to exit.',
    }
  },
})
