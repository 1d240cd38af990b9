// A scripted Messages API. A step is {text} | {tool, input} | {blocks} | {status, message} | {hang}, with optional usage and delayMs.
// The last step repeats. A subagent whose prompt is a key of `subagents` follows that script instead.
import http from 'node:http'

export async function startMessagesApi(steps = [{ text: 'done' }], subagents = {}) {
  const requests = []
  const served = new Map()
  const server = http.createServer(async (req, res) => {
    const raw = Buffer.concat(await req.toArray()).toString()
    if (req.method !== 'POST' || !/\/v1\/messages(\?|$)/.test(req.url)) return res.writeHead(404).end('{}')
    const body = JSON.parse(raw)
    const id = requests.push({ raw, body, headers: req.headers })
    const opening = JSON.stringify(body.messages[0])
    const script = Object.entries(subagents).find(([prompt]) => opening.includes(prompt))?.[1] ?? steps
    const turn = served.get(script) ?? 0
    served.set(script, turn + 1)
    const step = script[Math.min(turn, script.length - 1)]
    if (step.hang) return
    await new Promise((resolve) => setTimeout(resolve, step.delayMs ?? 0))
    if (step.status) fail(res, step)
    else answer(res, step, id, body.model)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    requests,
    env: {
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}`,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
    close: () => server.close().closeAllConnections(),
  }
}

function fail(res, { status, message = 'scripted failure' }) {
  const type =
    {
      400: 'invalid_request_error',
      401: 'authentication_error',
      429: 'rate_limit_error',
      529: 'overloaded_error',
    }[status] ?? 'api_error'
  res
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify({ type: 'error', error: { type, message } }))
}

function answer(res, step, id, model) {
  const send = (type, data) => res.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  const usage = { input_tokens: 1000, output_tokens: 100, ...step.usage }
  const blocks = step.blocks ?? [step]
  res.writeHead(200, { 'content-type': 'text/event-stream' })
  send('message_start', {
    message: {
      id: `msg_${id}`,
      type: 'message',
      role: 'assistant',
      model,
      content: [],
      usage: { ...usage, output_tokens: 1 },
    },
  })
  blocks.forEach(({ tool, input, text }, index) => {
    send('content_block_start', {
      index,
      content_block: tool
        ? { type: 'tool_use', id: `toolu_${id}_${index}`, name: tool, input: {} }
        : { type: 'text', text: '' },
    })
    if (tool)
      send('content_block_delta', {
        index,
        delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      })
    else
      for (const piece of text.match(/.{1,12}/gsu))
        send('content_block_delta', { index, delta: { type: 'text_delta', text: piece } })
    send('content_block_stop', { index })
  })
  send('message_delta', {
    delta: { stop_reason: blocks.some((b) => b.tool) ? 'tool_use' : 'end_turn' },
    usage: { output_tokens: usage.output_tokens },
  })
  send('message_stop', {})
  res.end()
}
