import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Ingest } from '../../../src/transcript/stream/ingest.js'
import { messages, replayFiles, trouble } from '../../support/in-process.js'
import { assistant, init, jsonl, result, REVIEW } from '../../support/parts.js'

const DEAD = init({ session_id: 'two', mcp_servers: [{ name: 'db', status: 'failed' }] })
const SECOND = [DEAD, result({ session_id: 'two' })]
const GOOD = jsonl(init(), result({ result: 'café "}" 長' }))

function linesOf(...chunks) {
  const lines = []
  const ingest = new Ingest(({ bytes, event }) => lines.push([event.kind, bytes.toString()]))
  for (const chunk of chunks) ingest.push(chunk)
  ingest.end()
  return lines
}

test('where the chunks end changes nothing', () => {
  const pieces = fc.constantFrom(
    GOOD,
    GOOD.replaceAll('\n', '\r\n'),
    `${JSON.stringify(SECOND)}\n`,
    `${JSON.stringify(SECOND, null, 2)}\n`,
    `${JSON.stringify(DEAD, null, 1)}\n`,
    'npm notice ',
    '[info] a\n',
    '\n',
    '{"type":"res\n',
  )
  const property = fc.property(
    fc.array(pieces, { maxLength: 6 }),
    fc.integer({ min: 1, max: 90 }),
    (texts, size) => {
      const bytes = Buffer.from(texts.join(''))
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      )
      expect(linesOf(...chunks)).toEqual(linesOf(bytes))
    },
  )
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test.each([
  ['text glued to init', `${GOOD}npm notice ${jsonl(...SECOND)}`],
  ['a log’s timestamps', GOOD + jsonl(...SECOND).replace(/^\{/gm, '2026-01-01T10:00:00Z {')],
  ['files joined with no newline', GOOD.trimEnd() + jsonl(...SECOND)],
  ['an array after lines', GOOD + JSON.stringify(SECOND)],
  ['lines after an array', JSON.stringify([init(), result()], null, 2) + jsonl(...SECOND)],
  ['a second byte-order mark', `${GOOD}\ufeff${jsonl(...SECOND)}`],
])('%s hides no failure', async (_, content) => {
  expect(messages(await replayFiles({ 'run.jsonl': content }), 'mcp')).toEqual([
    expect.stringContaining('`db` did not start'),
  ])
})

test.each([
  ['an init that lost its start', `${JSON.stringify(DEAD).slice(9)}\n${GOOD}`],
  ['an init that lost its end', `${JSON.stringify(DEAD).slice(0, -9)}\n${GOOD}`],
  ['an event inside a log record', `${JSON.stringify({ log: JSON.stringify(DEAD) })}\n${GOOD}`],
])('%s is never only a warning', async (_, content) => {
  expect(trouble(await replayFiles({ 'run.jsonl': content }))).toContain('setup:fail')
})

test('a long tool error reaches its finding', async () => {
  const rejection = {
    type: 'user',
    message: { content: [{ tool_use_id: 'a', is_error: true, content: `/verdict: ${'no '.repeat(2000)}` }] },
  }
  const events = [
    init(),
    assistant([{ type: 'tool_use', id: 'a', name: 'StructuredOutput' }]),
    rejection,
    result(),
  ]
  const report = await replayFiles({ 'run.jsonl': jsonl(...events) }, { json_schema: REVIEW })
  expect(messages(report, 'output')).toEqual([expect.stringContaining('/verdict: no no')])
})

test.each([
  ['a check that passed', { conclusion: 'success', gates: [] }, ''],
  [
    'a step that failed before its prompt',
    { conclusion: 'failure', gates: [{ id: 'settings', status: 'fail', findings: [] }] },
    'completion:fail',
  ],
])('among runs, the artifact of %s', async (_, verdict, expected) => {
  const files = {
    'load/stream.jsonl': jsonl(init({ session_id: 'two' })),
    'load/report.json': JSON.stringify({ version: 1, mode: 'check', prompt_sent: false, ...verdict }),
    'review/stream.jsonl': GOOD,
  }
  const report = await replayFiles(files, { stream_file: '*/stream.jsonl', max_cost_usd: 1 })
  expect([trouble(report), report.total_cost_usd, report.cost_is_partial]).toEqual([expected, 0.25, false])
})
