// The bundled Action with the real CLI, from its inputs to its artifact. __tests__/e2e holds the rest of this kind.
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { eventsOf, expectVerdict } from './support/expectations.js'
import { inJob } from './support/job.js'
import { ALLOW, bash, plugin, say, server, servers } from './support/parts.js'

test.concurrent('a healthy run is green, and the model sees the prompt alone', () =>
  inJob(async (job) => {
    const step = await job.step({
      files: { ...plugin('reviewer'), '.mcp.json': servers({ db: server() }) },
      inputs: { plugin_dirs: 'reviewer', max_cost_usd: 1, claude_args: ALLOW },
      api: [bash('echo hello'), say('Fine: 問題なし')],
    })
    expectVerdict(step, '')
    expect(step.outputs).toMatchObject({
      total_cost_usd: '0.012',
      num_turns: '2',
      retries: '0',
      result: 'Fine: 問題なし',
    })
    expect(step.outputs.artifact_url).toBe('http://github.localhost/acme/app/actions/runs/1/artifacts/1')
    expect(step.log).toContain('→ Bash echo hello\n')
    const sent = step.requests[0].body.messages[0].content.map(({ text }) => text)
    expect(sent.filter((text) => !text.startsWith('<system-reminder>'))).toEqual(['Review the change.'])

    const events = eventsOf(step)
    expect(events.map(({ type }) => type).filter((type) => type !== 'system')).toEqual([
      'assistant',
      'user',
      'assistant',
      'result',
    ])
    expect(JSON.parse(fs.readFileSync(step.outputs.execution_file, 'utf8'))).toEqual(events)
    expect(JSON.parse(step.artifact['report.json'])).toEqual(step.report)
    expect(fs.readdirSync(job.workspace).sort()).toEqual(['.mcp.json', 'reviewer'])
    expect(fs.readdirSync(job.home).filter((name) => name.startsWith('.claude'))).toEqual([])
  }),
)

test.concurrent('a dead server stops the run before any model call, and a replay agrees', () =>
  inJob(async (job) => {
    const live = await job.step({ inputs: { mcp_config: servers({ db: server('crash') }), max_cost_usd: 1 } })
    const replayed = await job.step({
      inputs: { mode: 'replay', stream_file: live.outputs.stream_file, max_cost_usd: 1 },
    })
    expect(live.requests).toHaveLength(0)
    for (const step of [live, replayed]) {
      expectVerdict(step, 'mcp')
      expect(step.outputs).toMatchObject({ total_cost_usd: '0', num_turns: '0' })
    }
  }),
)
