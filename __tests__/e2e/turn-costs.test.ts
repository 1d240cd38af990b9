// The default model costs $4 a million tokens in, $0.20 from the cache and $20 out. An ordinary answer is $0.006.
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { inJob } from '../support/job.js'
import { agent, ALLOW, bash, ROOT, say, skill } from '../support/parts.js'

const FROM_CACHE = { input_tokens: 500, cache_read_input_tokens: 40_000 }
const costs = ({ cost_breakdown: { agents, other_usd } }) => [
  ...agents.map(({ description, turns }) => [description, turns.map((turn) => turn.cost_usd)]),
  other_usd,
]

test.concurrent('each turn and subagent has its dollars on every surface, and they add up', () =>
  inJob(async (job) => {
    const { report, summary, artifact, outputs } = await job.step({
      inputs: { claude_args: ALLOW },
      api: [agent('Read the docs', 'READER'), agent('Write the tests', 'WRITER'), say('done')],
      subagents: {
        READER: [{ ...bash('true'), usage: FROM_CACHE }, say('read')],
        WRITER: [bash('true'), { ...say('wrote'), usage: { input_tokens: 3000, output_tokens: 30_000 } }],
      },
    })
    expect(costs(report)).toEqual([
      ['Write the tests', [0.006, 0.612]],
      [undefined, [0.006, 0.006, 0.006]],
      ['Read the docs', [0.012, 0.006]],
      0,
    ])
    expect(report.total_cost_usd).toBe(0.654)
    expect(summary).toContain(
      '**Most expensive:** subagent `Write the tests` $0.62 · subagent `Read the docs` $0.018',
    )
    expect(artifact['transcript.html']).toMatch(
      /Write the tests[^$]*\$0\.62.*Total[^$]*\$0\.65.*Turn 3 · \$0\.006/s,
    )

    const show = (file) =>
      job.start(process.execPath, [path.join(ROOT, 'dist/cli/index.js'), 'show', file]).done
    expect((await show(outputs.stream_file)).stdout).toMatch(/Write the tests \(\$0\.62.*\$0\.65 +Total/s)
    job.write({ 'alone.jsonl': artifact['stream.jsonl'] })
    const { stdout } = await show('alone.jsonl')
    expect(stdout).toContain('a recording does not hold it')
    expect(stdout).not.toMatch(/\$0\.0|tokens\n/)
  }),
)

test.concurrent(
  'a resumed session counts its own turns alone, and one without files says that it cannot',
  () =>
    inJob(async (job) => {
      const first = await job.step({ inputs: { claude_args: ALLOW }, api: [bash('true'), say('done')] })
      const resumed = await job.step({ inputs: { claude_args: `--resume ${first.report.session_id}` } })
      expect(costs(resumed.report)).toEqual([[undefined, [0.006]], 0])

      const unsaved = await job.step({ inputs: { claude_args: '--no-session-persistence' } })
      expect(unsaved.report).not.toHaveProperty('cost_breakdown')
      expect(unsaved.artifact['transcript.html']).toContain('The cost of each turn and subagent is unknown')
    }),
)

test.concurrent.each([
  ['called by the model', 'Audit it.', /Skill<\/b>[^$]*\$0\.012/],
  ['as the prompt', '/audit', /Turn 2 · \$0\.006(?!.*Turn 1)/s],
])('a forked skill %s has its name, its cost and its turns', (_, prompt, steps) =>
  inJob(async (job) => {
    const { summary, artifact } = await job.step({
      files: { '.claude/skills/audit/SKILL.md': `${skill('audit', 'context: fork\n')}AUDITOR\n` },
      inputs: { prompt, allowed_tools: 'Bash,Skill' },
      api: [{ tool: 'Skill', input: { skill: 'audit' } }, say('done')],
      subagents: { AUDITOR: [bash('true'), say('audited')] },
    })
    expect(summary).toContain('· 2 turns ·')
    expect(artifact['transcript.html']).toMatch(/<h2>Cost<\/h2>.*\/audit[^$]*2 turns[^$]*\$0\.012/s)
    expect(artifact['transcript.html']).toMatch(steps)
    expect(artifact['transcript.html']).not.toContain('forked execution')
  }),
)
