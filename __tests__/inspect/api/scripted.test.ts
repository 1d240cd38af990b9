import { afterEach, expect, test } from '@jest/globals'
import { startScriptedApi } from '../../../src/inspect/api/scripted.js'

const CALL = { type: 'tool_use', id: 'toolu_1', name: 'Read', input: { file_path: 'a' } }
let api
afterEach(() => api.close())

const post = (route, body) => fetch(api.url + route, { method: 'POST', body: JSON.stringify(body) })

test('answers in plain JSON, with the model that was asked for', async () => {
  api = await startScriptedApi(() => ({ content: [CALL], usage: { output_tokens: 7 } }))
  expect(await (await post('/v1/messages?beta=true', { model: 'm' })).json()).toMatchObject({
    model: 'm',
    content: [CALL],
    stop_reason: 'tool_use',
    usage: { input_tokens: 0, output_tokens: 7 },
  })
})

test('streams when asked to', async () => {
  api = await startScriptedApi(() => ({
    content: [{ type: 'text', text: 'hi' }, CALL],
    stopReason: 'max_tokens',
  }))
  const text = await (await post('/v1/messages', { stream: true })).text()
  const events = [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data))
  expect(events.flatMap(({ delta }) => delta ?? [])).toEqual([
    { type: 'text_delta', text: 'hi' },
    { type: 'input_json_delta', partial_json: '{"file_path":"a"}' },
    { stop_reason: 'max_tokens', stop_sequence: null },
  ])
  expect(events.at(-1)).toEqual({ type: 'message_stop' })
})

test("serves the CLI's side requests without the script, and nothing else", async () => {
  api = await startScriptedApi(() => {
    throw new Error('no script')
  })
  expect((await fetch(`${api.url}/api/hello`, { method: 'HEAD' })).status).toBe(200)
  expect(await (await post('/v1/messages/count_tokens', {})).json()).toEqual({ input_tokens: 1 })
  expect((await post('/v1/other', {})).status).toBe(404)
  await expect(post('/v1/messages', {})).rejects.toThrow('fetch failed')
})
