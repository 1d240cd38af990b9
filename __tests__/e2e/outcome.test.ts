import { expect, test } from '@jest/globals'
import { runStep } from '../support/job.js'
import { ALLOW, answer, bash, hook, REVIEW, say } from '../support/parts.js'

const SETTINGS = '.claude/settings.json'
const POST = './bin/gh pr comment 7 --body Two'
const GH = {
  'bin/gh': '#!/bin/sh\necho "GraphQL: Resource not accessible by integration (addComment)" >&2\nexit 1\n',
}
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule)

test.concurrent.each([
  ['alone', bash(POST)],
  ['before an empty search', bash(`${POST} && grep a /dev/null`)],
  ['in the background', bash(POST, { run_in_background: true })],
])('a required call that fails %s is one finding', async (_, call) => {
  const inputs = { claude_args: ALLOW, must_call: 'Bash(gh pr comment:*)' }
  const step = await runStep({ files: GH, inputs, api: [call, say('Done.')] })
  expect(step.findings).toMatchObject([
    { rule: 'completion/required-call', level: 'fail', title: expect.stringMatching(/failed$/) },
  ])
  expect(step.artifact['transcript.html']).toMatch(/class="finding fail">(?:(?!<\/div>)[^])*href="#step-1"/)
})

test.concurrent('a required tool that is absent costs nothing, unless a subagent may have it', async () => {
  const step = await runStep({ inputs: { must_call: 'Grep' } })
  expect([rulesOf(step), step.requests]).toEqual([['completion/required-call-impossible'], []])
  const files = {
    '.claude/agents/finder.md': '---\nname: finder\ndescription: Finds.\ntools: Grep\n---\nFind.\n',
  }
  expect(rulesOf(await runStep({ files, inputs: { must_call: 'Grep' } }))).toEqual([
    'completion/required-call',
  ])
})

test.concurrent('a wake-up that is due after the deadline fails at once', async () => {
  const wakeup = {
    tool: 'ScheduleWakeup',
    input: { delaySeconds: 3000, reason: 'CI', prompt: 'Post.', noop: false },
  }
  const step = await runStep({ api: [wakeup, say('Later.')] })
  expect(step.findings).toMatchObject([{ rule: 'completion/turn-not-taken', level: 'fail' }])
})

test.concurrent('a hook that wakes the model gets its turn, and the transcript no hook events', async () => {
  const review = 'test -e once || { touch once; sleep 2; echo Unsafe >&2; exit 2; }'
  const files = { [SETTINGS]: hook('Stop', review, { asyncRewake: true }) }
  const step = await runStep({ files, api: [say('Done.'), say('Fixed.')] })
  expect([step.outputs.result, step.findings]).toEqual(['Fixed.', []])
  expect(step.artifact['stream.jsonl']).not.toMatch(/hook_started/)
})

test.concurrent(
  'the comment holds the output as text, and the summary names an empty workspace',
  async () => {
    const step = await runStep({
      event: 'pull_request',
      inputs: {
        comment: 'always',
        json_schema: REVIEW,
        pass_schema: { properties: { verdict: { const: 'pass' } } },
      },
      api: [answer({ verdict: 'fail', why: '``` @octocat' }), say('Done.')],
    })
    expect(step.comments[0]).toMatch(
      /<summary>Structured output<\/summary>\n\n````json\n[^]*``` @octocat"\n}\n````\n/,
    )
    expect(step.summary).toMatch(/working directory is empty/)
  },
)
