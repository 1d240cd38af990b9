import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

const RECORD_IT = 'Record the run with `claude -p --output-format stream-json --verbose`.'

export const noStream = defineRule({
  id: 'setup/no-stream',
  level: 'fail',
  doc: 'A file given as a stream holds no run: it is empty, plain text, other JSON or an archive. Record with `--output-format stream-json --verbose`, and unpack an artifact first.',
  needs: ['recordings'],
  *check({ recordings }) {
    for (const { name: subject, obstacle, sessionId = '' } of recordings) {
      const name = code(subject)
      if (obstacle === 'other-sessions')
        yield {
          subject,
          title: `${name} has no events of session ${code(sessionId)}`,
          fix: 'Check `--session-id`.',
        }
      if (obstacle === 'empty')
        yield {
          subject,
          title: `${name} is empty`,
          fix: `Look at the step that should have written it. ${RECORD_IT}`,
        }
      if (obstacle === 'no-events') {
        const cause = 'it holds plain text or other JSON, and no event of a run'
        yield { subject, title: `${name} is not a stream-json recording`, cause, fix: RECORD_IT }
      }
      if (obstacle === 'binary') {
        const cause = 'it holds NUL bytes, as an archive or UTF-16 without a byte-order mark does'
        yield {
          subject,
          title: `${name} is not text`,
          cause,
          fix: 'Unpack it, or save it as UTF-8, and give `stream.jsonl`.',
        }
      }
    }
  },
})
