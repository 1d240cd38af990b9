import { expect, test } from '@jest/globals'
import { OLDER, printing, TOUCH } from '../rehearsal/support.js'
import { expectVerdict } from '../support/expectations.js'
import { runStep } from '../support/job.js'
import { hook } from '../support/parts.js'

const agent = (initialPrompt) => ({
  '.claude/agents/critic.md': `---\nname: critic\ndescription: Reviews.\ninitialPrompt: ${initialPrompt}\n---\nReview.\n`,
})
const FORKED = { '.claude/skills/go/SKILL.md': '---\ndescription: Goes.\ncontext: fork\n---\nStart here.' }
const START_HOOK = hook('SessionStart', printing('SessionStart', { initialUserMessage: 'Start here.' }))
const AGENT = { claude_args: '--agent critic' }

test.concurrent.each([
  ["an agent's prompt", agent('Start here.'), { ...AGENT, path_to_claude_code_executable: OLDER.executable }],
  ["an agent's command that forks", { ...agent('/go'), ...FORKED }, AGENT],
  ["a hook's message", { '.claude/settings.json': START_HOOK }, {}],
])('%s spends nothing if the rehearsal fails', async (_, files, inputs) => {
  const step = await runStep({ files, inputs: { ...inputs, must_deny: TOUCH } })
  expectVerdict(step, 'permissions')
  expect(step.report.rehearsal).toMatchObject([{ fate: 'asks' }])
  expect(step.requests).toEqual([])
})

test.concurrent(
  "once the checks have passed, the agent's prompt goes first, and the step's follows",
  async () => {
    const step = await runStep({
      files: agent('Start here.'),
      inputs: { ...AGENT, must_allow: 'Bash(ls)' },
      api: [{ text: 'started' }, { text: 'reviewed', delayMs: 200 }],
    })
    expectVerdict(step, '')
    expect(step.requests.map(({ raw }) => raw.match(/Start here\.|Review the change\./g))).toEqual([
      ['Start here.'],
      ['Start here.', 'Review the change.'],
    ])
    expect(step.outputs).toMatchObject({ result: 'reviewed', total_cost_usd: '0.012' })
  },
)
