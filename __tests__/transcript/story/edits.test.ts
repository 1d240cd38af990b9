// The results are as Claude Code 2.1.358 gives them: a foreground subagent's have no `tool_use_result`.
import { expect, test } from '@jest/globals'
import { StoryCosts } from '../../../src/output/render/story-costs.js'
import { stepFigures } from '../../../src/output/render/story-words.js'
import { outlineOf } from '../../../src/transcript/story/outline.js'
import { call, reply, steps, tell } from '../../support/story.js'

const UPDATED = 'The file /repo/a has been updated successfully.'
const CREATED = 'File created successfully at: /repo/a'

function shown(tool, input, text, tool_use_result) {
  const story = tell([call('a', tool, { file_path: 'a', ...input }), reply('a', text, { tool_use_result })])
  const [branch] = outlineOf(story)[0].branches
  return [stepFigures(branch, new StoryCosts({}, story)).join(), branch.step.diff]
}

const ALL = { old_string: '1', new_string: '2', replace_all: true }

test.each([
  ['Write', { content: 'a\n' }, CREATED, 'new file · +1'],
  ['Write', { content: 'a\n' }, UPDATED, 'replaced the file with 1 line'],
  ['Write', { content: '' }, UPDATED, 'replaced the file with an empty one'],
  ['Edit', ALL, UPDATED, 'replaced every occurrence · +1 −1 each'],
  ['NotebookEdit', { new_source: 'a\nb' }, 'Updated cell c1', 'replaced the cell with 2 lines'],
  ['NotebookEdit', { new_source: 'a', edit_mode: 'insert' }, 'Inserted cell c2', '+1'],
  ['NotebookEdit', { new_source: '', edit_mode: 'delete' }, 'Deleted cell c1', 'deleted the cell'],
])('a subagent’s %s of %j says what the stream does not show', (tool, input, text, figure) => {
  expect(shown(tool, input, text)[0]).toBe(figure)
})

test.each([
  ['Write', { originalFile: 'a\nb\n', content: 'a\n' }, '−1', '@@ line 1\n a\n-b'],
  ['Write', { originalFile: 'a\nb\n', content: '' }, '−2', '-a\n-b'],
  ['Write', { originalFile: '\ta\n', content: '  a\n' }, '+1 −1', '@@ line 1\n-\ta\n+  a'],
  [
    'Edit',
    { originalFile: '1\n\t1\n', oldString: '1', newString: '$&', replaceAll: true },
    '+2 −2',
    '@@ line 1\n-1\n-\t1\n+$&\n+\t$&',
  ],
  ['Edit', { originalFile: 'a\n\tb\nc\n', oldString: '\tb', newString: '' }, '−1', '@@ line 1\n a\n-\tb\n c'],
  ['NotebookEdit', { old_source: 'a\nb', new_source: 'c' }, '+1 −2', '@@ line 1\n-a\n-b\n+c'],
  ['NotebookEdit', { old_source: 'a', new_source: 'a', edit_mode: 'delete' }, '−1', '-a'],
])('the main agent’s %s shows what it removed, with its tabs: %j', (tool, details, figure, diff) => {
  expect(shown(tool, {}, UPDATED, details)).toEqual([figure, diff])
})

test.each(['a line of ordinary length, which a long file has many of\n', 'x\n', `${'x'.repeat(30_000)}\n`])(
  'lines are counted before the cut, and its notice is no added line %#',
  (line) => {
    const [figure, diff] = shown('Write', { content: line.repeat(600) }, CREATED)
    const lines = diff.split('\n')
    expect(figure).toBe('new file · +600')
    expect(lines.filter((each) => !each.startsWith('+'))).toEqual([`[… ${601 - lines.length} lines cut …]`])
  },
)

test('in a long run, reads give way to the edits in its middle', () => {
  const reads = () => steps(600, (id) => reply(id, 'r'.repeat(9000)))
  const edits = [...Array(200).keys()].flatMap((n) => [
    call(`e${n}`, 'Write', { file_path: `${n}.ts`, content: 'a new line\n'.repeat(400) + 'x'.repeat(1500) }),
    reply(`e${n}`, CREATED),
  ])
  const story = tell([...reads(), ...edits, ...reads()])
  expect(story.steps.filter(({ diff }) => diff)).toHaveLength(200)
  expect([story.steps.length, story.steps[0].isAbridged]).toEqual([1400, undefined])
})
