import { code } from '../../../primitives/phrases.js'
import { isRecorded } from '../../../transcript/stream/run.js'
import { wakeupOf } from '../../../transcript/stream/scheduled-turns.js'
import { defineRule } from '../rule.js'
import { EARLY_ENDS, explainedByEndOr } from './call-advice.js'

export const turnNotTaken = defineRule({
  id: 'completion/turn-not-taken',
  level: 'fail',
  doc: 'The model scheduled a later turn, and the run ended without it. A run waits for `ScheduleWakeup`, unless that is due after `timeout_minutes`. It only warns of a cron job, for which `claude -p` never waits, and of a wake-up that another turn came before.',
  needs: ['prompted'],
  explainedBy: EARLY_ENDS,
  *check({ prompted: run }) {
    const wakeup = wakeupOf(run)
    for (const turn of run.scheduledTurns.values()) {
      const { call, dueAt, afterResults } = turn
      // A model also sets a wake-up in case its background work never reports back.
      const mayBeSpare = run.results.length > afterResults + 1
      const remedy = isRecorded(run) ? 'Keep the CLI’s input open until then' : 'Raise `timeout_minutes`'
      yield {
        subject: call.name,
        callId: call.id,
        level: turn === wakeup && !mayBeSpare ? undefined : 'warn',
        title: `The run ended before the turn that ${code(call.name)} scheduled`,
        cause: dueAt ? `it was due at ${new Date(dueAt).toUTCString()}` : undefined,
        fix: `${turn === wakeup ? `${remedy}, or add` : 'A cron job ends with its session. Add'} ${code(call.name)} to \`disallowed_tools\`, so that the agent finishes in one turn.`,
        ...explainedByEndOr(run),
      }
    }
  },
})
