import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { folderWith, messages, replay, replayFiles, trouble } from '../../support/in-process.js'
import { assistant, init, jsonl, result, retry } from '../../support/parts.js'

const EVENTS = [init(), assistant([{ type: 'text', text: '長'.repeat(100_000) }]), result({ result: 'café' })]
const GOOD = jsonl(...EVENTS)
const two = { session_id: 'two' }

test.each([
  ['JSONL', GOOD],
  ['CRLF, blank lines and a byte-order mark', `\ufeff\r\n${GOOD.replaceAll('\n', ' \r\n\r\n')}`],
  ['CR alone', GOOD.replaceAll('\n', '\r')],
  ['no last newline', GOOD.trimEnd()],
  ['UTF-16, as PowerShell redirects', Buffer.from(`\ufeff${GOOD}`, 'utf16le')],
  ['a JSON array', JSON.stringify(EVENTS, null, 2)],
  ['a JSON array on one line', JSON.stringify(EVENTS)],
  ['events through jq', EVENTS.map((event) => JSON.stringify(event, null, 2)).join('\n')],
  ['one result', JSON.stringify(EVENTS[2], null, 2)],
  [
    'the first 1.0 field names',
    jsonl(result({ result: 'café', total_cost_usd: undefined, cost_usd: 0.1, total_cost: 0.25 })),
  ],
  [
    'unknown events and fields',
    jsonl(init({ shiny: {} }), { type: 'hologram', session_id: 'three' }, EVENTS[2]),
  ],
])('%s gives the same result', async (_, content) => {
  const report = await replayFiles({ 'run.jsonl': content })
  expect(trouble(report)).toBe('')
  expect(report).toMatchObject({ total_cost_usd: 0.25, result: 'café' })
})

test.each([
  ['an empty file', ' \n', 'setup', /is empty/],
  ['an empty array', '[]', 'setup', /is empty/],
  ['plain text', '[info] Looks good.\n', 'setup', /not a stream-json recording/],
  ['other JSON', '{"name": "package"}\n', 'setup', /not a stream-json recording/],
  ['a damaged array', `[${JSON.stringify(result())} {`, 'completion', /cut off/],
  ['a cut line', GOOD.slice(0, -20), 'completion', /cut off/],
  ['a cut line after a result', `${GOOD}{"type":"res`, 'completion', /cut off/],
  ['a cut array', JSON.stringify(EVENTS).slice(0, -20), 'completion', /cut off/],
])('%s gets its own message', async (_, content, id, message) => {
  const report = await replayFiles({ 'run.jsonl': content })
  expect(trouble(report)).toBe(`${id}:fail`)
  expect(messages(report, id)).toEqual([expect.stringMatching(message)])
})

test('costs add up across interleaved sessions and never within one', async () => {
  const events = [
    init(),
    init(two),
    result(),
    result({ ...two, total_cost_usd: 1 }),
    result({ total_cost_usd: 0.5 }),
  ]
  expect(await replay(events)).toMatchObject({ total_cost_usd: 1.5, num_turns: 6 })
})

test('a crash result that carries 0 does not erase the cost, and is no cost itself', async () => {
  const crash = result({ subtype: 'error_during_execution', is_error: true, total_cost_usd: 0 })
  expect(await replay([init(), result(), crash])).toMatchObject({ total_cost_usd: 0.25 })
  expect(await replay([init(), assistant(), crash])).toMatchObject({ total_cost_usd: null })
})

test('two copies of one run count once', async () => {
  const events = [init(), retry(), result()]
  const report = await replayFiles({ 'a.jsonl': jsonl(...events), 'b.json': JSON.stringify(events) })
  expect(report).toMatchObject({ total_cost_usd: 0.25, num_turns: 2, retries: 1 })
})

test('each stream has its own verdict, and the budget is for their total', async () => {
  const files = {
    'api/a.jsonl': GOOD,
    'web/a.jsonl': jsonl(init(two), result({ ...two, subtype: 'error_max_turns' })),
  }
  const report = await replayFiles(files, { max_cost_usd: 0.4 })
  expect(trouble(report)).toBe('completion:fail budget:fail')
  expect(report.streams).toMatchObject([
    { file: 'api/a.jsonl', failed_gates: [], total_cost_usd: 0.25 },
    { file: 'web/a.jsonl', failed_gates: ['completion'] },
  ])
})

test('a pattern that matches nothing fails even beside one that does', async () => {
  const report = await replayFiles({ 'run (1).jsonl': GOOD }, { stream_file: 'run (1).jsonl\nlogs/*.jsonl' })
  expect(messages(report, 'setup')).toEqual(['No file matches `logs/*.jsonl`'])
  expect(report).toMatchObject({ total_cost_usd: 0.25, cost_is_partial: true })
})

test('the copy that a replay keeps has no control frames, and no secret however it was escaped', async () => {
  const folder = folderWith()
  const text = `${jsonl(init(), { type: 'control_response', response: { token: 'expanded' } })}{"type":"note","text":"\\u0073ecret\\/value"}\n${jsonl(result())}`
  await replayFiles({ 'run.jsonl': text }, { redact: 'secret/value' }, folder)
  expect(fs.readFileSync(`${folder}/stream.jsonl`, 'utf8')).toBe(
    jsonl(init(), { type: 'note', text: '***' }, result()),
  )
})
