import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stepOfFinding } from '../../src/output/render/page/links.js'
import { renderPage } from '../../src/output/render/page/page.js'
import { storyLines } from '../../src/output/render/story-terminal.js'
import { parseReport } from '../../src/checks/report/report.js'
import { result, retry, ROOT, system } from '../support/parts.js'
import { call, failure, reply, speak, steps, tell } from '../support/story.js'

const report = parseReport(
  JSON.parse(fs.readFileSync(`${ROOT}/__tests__/checks/report/version-1/report.json`, 'utf8')),
)
const pageOf = (events) => renderPage(report, tell(events), 'hash')

test('a long result keeps both ends and says what is missing', () => {
  const page = pageOf(steps(1, (id) => reply(id, `first\n${'x\n'.repeat(50_000)}last`)))
  expect(page).toMatch(/first\n[x\n]+\[… 900\d\d characters cut …\]\n[x\n]+last/)
})

test('events of any shape make a page, and lines that a terminal only prints', () => {
  const any = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('a', 'b', '<x>\u001b]0;x\u0007', '\n::x::'),
  )
  const fields = (...names) =>
    fc.record(Object.fromEntries(names.map((name) => [name, any])), { requiredKeys: [] })
  const block = fc.record({
    type: fc.constantFrom('text', 'thinking', 'tool_use', 'tool_result'),
    name: fc.oneof(any, fc.constantFrom('Edit', 'Agent')),
    input: fc.oneof(any, fields('file_path', 'command', 'old_string', 'new_string', 'edits')),
    is_error: fc.boolean(),
    ...Object.fromEntries(['id', 'tool_use_id', 'text', 'thinking', 'content'].map((name) => [name, any])),
  })
  const event = fc.record({
    type: fc.constantFrom('assistant', 'user', 'result'),
    parent_tool_use_id: any,
    tool_use_result: fields('structuredPatch'),
    message: fc.oneof(any, fc.record({ usage: fields('input_tokens'), content: fc.array(block) })),
  })
  fc.assert(
    fc.property(fc.array(event), (events) => {
      const story = tell(events, { keepsPrompt: true })
      expect(renderPage(report, story, 'hash')).not.toContain('<x>')
      const printed = storyLines(report, story, { hasColour: false, isFull: true }).join('\n')
      expect(printed).not.toContain('\u001b')
      expect(printed).not.toMatch(/^\s*::/m)
    }),
  )
})

test('the model’s code keeps its backticks', () => {
  const said = 'Use `a` or ``b`c``:\n```js\nconst d = `e${f}`\n```'
  const [, speech] = /<p class="speech"[^>]*>(.*?)<\/p>/s.exec(pageOf([speak(said)]))
  expect(speech.replace(/<[^>]+>/g, '')).toBe(said)
})

test('the label of a step is in the title and above the verdict', () => {
  const page = renderPage({ ...report, origin: { commit: 'abc', label: 'Nightly' } }, tell([]), 'hash')
  expect(page).toMatch(/Nightly<\/title>.*Nightly.*<h1>/s)
})

test.each([
  ['permissions/denied', { subject: 'Bash' }, 'denied Bash rm x'],
  ['completion/subagent-failed', { subject: 'Scout' }, 'error Agent Scout'],
  ['hooks/no-verdict', { subject: 'Stop' }, 'error Stop hook exited 1'],
  ['api/retries', {}, 'retry API retry 1 of 10 overloaded (529), waiting 0.5 s'],
  ['completion/deadline', {}, 'unfinished Bash sleep 9'],
  ['completion/turn-limit', {}, 'error Ended at the turn limit '],
  ['completion/turn-limit', { streams: ['other.jsonl'] }, undefined],
  ['settings/file-ignored', {}, undefined],
])('a finding of %s %j leads to %s', (rule, finding, expected) => {
  const story = tell([
    retry(),
    call('a', 'Bash', { command: 'rm x' }),
    failure('a', 'No'),
    call('b', 'Agent', { description: 'Scout' }),
    failure('b', 'Lost'),
    call('c', 'Bash', { command: 'sleep 9' }),
    system('hook_response', { hook_event: 'Stop', outcome: 'error', exit_code: 1 }),
    result({ subtype: 'error_max_turns', permission_denials: [{ tool_use_id: 'a' }] }),
  ])
  const step = stepOfFinding({ rule, ...finding }, story)
  expect(step && [step.mark, step.title, step.subject].join(' ')).toBe(expected)
})
