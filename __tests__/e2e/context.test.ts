import { rmSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { inJob, runStep } from '../support/job.js'
import { check, found, guard, markdown } from '../support/set-ups.js'

const AGENT = markdown('name: critic\ndescription: Reviews a change.')
const rules = (lines) => 'Prefer small functions.\n'.repeat(lines)

test.concurrent('the size is the sum of its parts, and the largest comes first', async () => {
  const step = await runStep(
    check({ 'CLAUDE.md': '@style.md', 'style.md': rules(500), '.claude/agents/critic.md': AGENT }),
  )
  const parts = step.report.context_parts
  expect(parts.map(({ name }) => name).sort()).toEqual(['CLAUDE.md', 'critic', 'style.md'])
  expect(parts[0]).toMatchObject({ kind: 'memory file', name: 'style.md' })
  expect(parts[0].tokens).toBeGreaterThan(1000)
  expect(Number(step.outputs.context_tokens)).toBe(parts.reduce((sum, { tokens }) => sum + tokens, 0))
  expect(step.summary).toMatch(/`style\.md`[^]*`critic`/)
})

test.concurrent('found plugins are left out, and the summary says so', async () => {
  const step = await runStep(found({ 'agents/critic.md': AGENT }))
  expect(step.outputs.context_tokens).toBe('0')
  expect(step.summary).toContain('not counting the plugins that the repository publishes')
})

test.concurrent('a pull request shows the growth, and names what it lost', () =>
  inJob(async (job) => {
    const base = await job.step(
      check({
        'CLAUDE.md': rules(1),
        '.claude/agents/critic.md': AGENT,
        '.claude/commands/ship.md': markdown('description: Ships.'),
        '.claude/settings.json': guard('Bash'),
      }),
    )
    rmSync(`${job.workspace}/.claude`, { recursive: true })
    const pull = await job.step({ ...check({ 'CLAUDE.md': rules(500) }), event: 'pull_request', run: 50 })
    const growth = pull.outputs.context_tokens - base.outputs.context_tokens
    expect(pull.summary).toContain(`+${growth.toLocaleString('en-US')} tokens`)
    expect(pull.summary).toContain(
      'removes the hook `PreToolUse Bash`; the agent `critic`; the command `ship`',
    )
  }),
)
