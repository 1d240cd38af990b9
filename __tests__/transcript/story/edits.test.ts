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

/** The last of these calls, each of which is `[tool, input, result]` and has no details, as in a subagent. */
function lastOf(...calls) {
  const story = tell(
    calls.flatMap(([tool, input, text = UPDATED], n) => [
      call(`c${n}`, tool, { file_path: 'a', ...input }),
      reply(`c${n}`, text),
    ]),
  )
  const branch = outlineOf(story)[0].branches.at(-1)
  return [stepFigures(branch, new StoryCosts({}, story)).join(), ...branch.step.diff.split('\n')]
}

const READ = ['Read', {}, '1\tauth: true\n2\t\tx = 1; y = 2\n3\t']
const OVERWRITE = ['Write', { content: 'auth: true\n' }]
const CUT = ['Edit', { old_string: '; y = 2', new_string: ' ' }]
const COMPARED = expect.stringMatching(/^Compared with the file as the run last read/)

test.each([
  ['an overwrite', [READ, OVERWRITE], ['−1', COMPARED, '@@ line 1', ' auth: true', '-\tx = 1; y = 2']],
  [
    'an edit inside a line',
    [READ, CUT],
    ['+1 −1', COMPARED, '@@ line 1', ' auth: true', '-\tx = 1; y = 2', '+\tx = 1 '],
  ],
  [
    'an overwrite after an edit',
    [READ, CUT, OVERWRITE],
    ['−1', COMPARED, '@@ line 1', ' auth: true', '-\tx = 1 '],
  ],
  [
    'an overwrite of its own file',
    [['Write', { content: 'a\n' }, CREATED], OVERWRITE],
    ['+1 −1', COMPARED, '@@ line 1', '-a', '+auth: true'],
  ],
  [
    'an edit in a part that was read',
    [['Read', { offset: 40, limit: 1 }, '40\tx = 1; y = 2'], CUT],
    ['+1 −1', COMPARED, '@@ line 40', '-x = 1; y = 2', '+x = 1 '],
  ],
  [
    'an overwrite after an older CLI’s Read',
    [['Read', {}, '     1→old\n\n<system-reminder>Mind it.</system-reminder>'], OVERWRITE],
    ['+1 −1', COMPARED, '@@ line 1', '-old', '+auth: true'],
  ],
])('a subagent’s edit is compared with what was read: %s', (_, calls, expected) => {
  expect(lastOf(...calls)).toEqual(expected)
})

test.each([
  ['only its start was read', ['Read', { limit: 1 }, '1\tauth: true']],
  ['only its end was read', ['Read', { offset: 2 }, '2\tx\n3\t']],
  ['another file was read', ['Read', { file_path: 'b' }, '1\tx\n2\t']],
  ['an edit did not fit what was read', READ, ['Edit', { old_string: 'added by Bash', new_string: 'b' }]],
])('an overwrite claims no removed lines where %s', (_, ...calls) => {
  expect(lastOf(...calls, OVERWRITE)).toEqual(['replaced the file with 1 line', '+auth: true'])
})

test('text that was removed from an unread file is not called a line', () => {
  expect(lastOf(['Edit', { old_string: 'y = 2', new_string: '' }])).toEqual([
    'removed text',
    expect.stringContaining('part of a longer line'),
    '-y = 2',
  ])
})

// Claude Code reports `originalFile` with LF, also for a file that had CRLF.
test.each([
  ['a\n', 'a\r\n', 'no visible change, written with CRLF line endings'],
  ['a\n', 'a\n', 'no visible change, written with LF line endings'],
  ['a', 'a\n', 'added a newline at the end'],
  ['a\n', 'a', 'removed the newline at the end'],
  ['a\n', 'a\u202e\n', 'changed only invisible characters'],
])('a change from %j to %j is named', (originalFile, content, figure) => {
  expect(shown('Write', { content }, UPDATED, { originalFile, content })[0]).toBe(figure)
})

test.each([
  ['small changes', (word) => `${word} ${'x'.repeat(9000)} ${word} ${'😀'.repeat(9000)} ${word}`, 3],
  ['a large change', (word) => `${'x'.repeat(9000)} ${word} ${word[0].repeat(900)}`, 1],
])('a long line shows %s wherever they lie', (_, line, times) => {
  const [, diff] = shown('Write', {}, UPDATED, { originalFile: line('OLD'), content: line('NEW') })
  const [, removed, added] = diff.split('\n')
  expect([removed.match(/OLD/g), added.match(/NEW/g)].map(({ length }) => length)).toEqual([times, times])
  expect(diff.isWellFormed()).toBe(true)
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
