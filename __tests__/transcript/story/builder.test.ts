import { describe, expect, test } from '@jest/globals'
import { lanesOf } from '../../../src/transcript/story/lanes.js'
import { outlineOf, stepsIn } from '../../../src/transcript/story/outline.js'
import { assistant, init, result, retry, system } from '../../support/parts.js'
import { at, call, failure, reply, speak, tell, user, within } from '../../support/story.js'

const rows = ({ steps }) =>
  steps.map(({ mark, title, subject, text }) => [mark, title, subject, text].filter(Boolean).join(' | '))

test('a call is joined to its result, and marked by how it went', () => {
  const story = tell([
    init(),
    retry(),
    speak('Looking.'),
    call('a', 'Bash', { command: 'ls' }),
    call('b', 'Bash', { command: 'rm x' }),
    call('c', 'Read', { file_path: '/repo/gone.ts' }),
    call('d', 'Bash', { command: 'sleep 99' }),
    failure('c', '<tool_use_error>No such file</tool_use_error>'),
    failure('b', 'Not allowed'),
    reply('a', [
      { type: 'text', text: 'a.png' },
      { type: 'image', source: { data: 'AAAA' } },
    ]),
    result({ subtype: 'error_max_turns', result: undefined, permission_denials: [{ tool_use_id: 'b' }] }),
  ])
  expect(rows(story)).toEqual([
    'retry | API retry 1 of 10 | overloaded (529), waiting 0.5 s',
    'Looking.',
    'Bash | ls | a.png\n[image]',
    'denied | Bash | rm x | Not allowed',
    'error | Read | gone.ts | No such file',
    'unfinished | Bash | sleep 99',
    'error | Ended at the turn limit',
  ])
  expect(story.lastFailures).toMatchObject([{ subject: 'rm x', mark: 'denied' }])
})

test('the answer is told once, also where only the result holds it', () => {
  expect(rows(tell([init(), speak('fine'), result()]))).toEqual(['fine'])
  expect(rows(tell([result()]))).toEqual(['fine'])
})

test('a task that fails in the background is told once', () => {
  const task = { task_id: 'x', description: 'Build', is_backgrounded: true }
  const story = tell([
    system('task_started', task),
    system('task_updated', { task_id: 'x', patch: { status: 'failed', error: 'exit 2' } }),
    system('task_notification', { task_id: 'x', status: 'failed' }),
  ])
  expect(rows(story)).toEqual(['error | Background task failed | Build | exit 2'])
})

test('the blocks of one message are one turn', () => {
  const block = (id, text) => assistant([], { message: { id, content: [{ type: 'text', text }] } })
  const { steps } = tell([block('m1', 'a'), block('m1', 'b'), block('m2', 'c')])
  expect(steps.map(({ turn }) => turn.number)).toEqual([1, 1, 2])
})

describe('subagents', () => {
  const shape = (branches) =>
    branches.map(({ step, children }) => (children.length ? { [step.subject]: shape(children) } : step.text))

  test('stand under their calls, though they interleave', () => {
    const story = tell([
      call('a', 'Agent', { description: 'A' }),
      call('b', 'Agent', { description: 'B' }),
      speak('b1', within('b')),
      call('c', 'Agent', { description: 'C' }, within('a')),
      speak('c1', within('c')),
      speak('b2', within('b')),
      speak('stray', within('unknown')),
    ])
    expect(shape(outlineOf(story)[0].branches)).toEqual([
      { A: [{ C: ['c1'] }] },
      { B: ['b1', 'b2'] },
      'stray',
    ])
  })

  const started = (is_backgrounded) =>
    system('task_started', { task_id: 'x', tool_use_id: 'a', task_type: 'local_agent', is_backgrounded })
  const launch = [
    call('a', 'Agent', { description: 'A' }),
    started(true),
    reply('a', 'Async agent launched.'),
  ]
  const completed = system('task_updated', { task_id: 'x', patch: { status: 'completed' } })
  const ended = (status) => system('task_notification', { task_id: 'x', status, summary: 'Its words' })

  test.each([
    ['Agent | A | Its words', [completed, ended('completed')]],
    ['Agent | A', [completed]],
    ['error | Agent | A | Its words', [ended('failed')]],
    ['unfinished | Agent | A', [ended('stopped')]],
    ['unfinished | Agent | A', []],
  ])('in the background end as `%s`, and not at their launch', (row, ending) => {
    expect(rows(tell([...launch, ...ending]))).toEqual([row])
  })

  test('in the foreground answer without the words that are meant for the model', () => {
    const tool_use_result = { agentId: 'x', content: [{ type: 'text', text: 'Found it' }] }
    const answer = reply('a', '[Subagent hand-back]\n  Found it', { tool_use_result })
    expect(rows(tell([launch[0], started(false), ended('completed'), answer]))).toEqual([
      'Agent | A | Found it',
    ])
  })

  test('lose no step in a chain of any depth, or in a circle', () => {
    const chain = Array.from({ length: 5000 }, (_, n) =>
      call(`a${n}`, 'Agent', {}, within(`a${Math.max(0, n - 1)}`)),
    )
    expect(stepsIn(outlineOf(tell(chain))[0].branches)).toHaveLength(5000)
  })
})

test('sessions are told apart, though their calls share ids', () => {
  const two = { session_id: 'two' }
  const story = tell([
    call('a', 'Bash', {}),
    call('a', 'Bash', {}, two),
    reply('a', 'first'),
    reply('a', 'second', two),
  ])
  expect(outlineOf(story).map(({ branches }) => branches.map(({ step }) => step.text))).toEqual([
    ['first'],
    ['second'],
  ])
})

describe('edits', () => {
  const edit = { file_path: '/repo/a.ts', old_string: 'one\ntwo', new_string: 'one\n2' }

  test('are diffs of their input, or the patch that the CLI reports', () => {
    const structuredPatch = [{ newStart: 7, lines: [' one', '-two', '+2', ' three'] }]
    const { steps } = tell([
      call('a', 'Edit', edit),
      call('b', 'Edit', edit),
      reply('b', 'ok', { tool_use_result: { structuredPatch } }),
      call('c', 'Write', { file_path: 'b.ts', content: 'x\r\ny\r\n' }),
      reply('c', 'ok', { tool_use_result: { structuredPatch: [] } }),
    ])
    expect(steps.map(({ diff }) => diff)).toEqual([
      ' one\n-two\n+2',
      '@@ line 7\n one\n-two\n+2\n three',
      '+x\n+y',
    ])
  })

  test('change a file only when they succeed', () => {
    const story = tell([
      init({ cwd: '/repo/app' }),
      ...['Edit', 'MultiEdit', 'Write', 'Read'].flatMap((tool) => [
        call(tool, tool, { file_path: `${tool}.ts` }),
        reply(tool, 'ok'),
      ]),
      ...[
        call('n', 'NotebookEdit', { notebook_path: '/repo/n.ipynb' }, within('x')),
        reply('n', 'ok', within('x')),
      ],
      ...[call('again', 'Write', { file_path: '/repo/app/./Edit.ts' }), reply('again', 'ok')],
      ...[call('f', 'Write', { file_path: 'failed.ts' }), failure('f', 'no')],
      call('u', 'Write', { file_path: 'unanswered.ts' }),
    ])
    expect(story.filesChanged).toEqual(['app/Edit.ts', 'app/MultiEdit.ts', 'app/Write.ts', 'n.ipynb'])
  })

  test.each([
    ['/home/runner/work/app', '/home/runner/work/app/src/a.ts', 'src/a.ts'],
    ['D:\\a\\app', 'd:\\a\\app\\src\\a.ts', 'src/a.ts'],
    ['D:\\a\\app', 'src\\a.ts', 'src/a.ts'],
    ['/repo', '/repo-two/a.ts', '/repo-two/a.ts'],
    ['/repo', '../tmp/a.ts', '/tmp/a.ts'],
  ])('in %s, %s is named %s', (cwd, file_path, name) => {
    expect(tell([init({ cwd }), call('a', 'Write', { file_path }), reply('a', 'ok')]).filesChanged).toEqual([
      name,
    ])
  })

  test('are unknown where a recording holds only its result', () => {
    expect(tell([result()]).filesChanged).toBeUndefined()
  })
})

describe('a prompt that the stream echoes', () => {
  const events = [
    user('ASKED'),
    speak('a'),
    user([{ type: 'text', text: 'A skill about ASKED' }]),
    user('Stop hook feedback:\nno'),
  ]

  test('is left out', () => {
    const story = tell(events)
    expect(JSON.stringify(story)).not.toContain('ASKED')
    expect(rows(story)).toEqual(['a', 'Hook feedback | Stop hook feedback:\nno'])
  })

  test('is kept on request, up to 100,000 characters', () => {
    expect(tell(events, { keepsPrompt: true }).prompt).toBe('ASKED')
    expect(tell([user('x'.repeat(200_000))], { keepsPrompt: true }).prompt).toHaveLength(100_000)
  })
})

test('colour codes leave nothing behind, with colons too', () => {
  expect(rows(tell([speak('\x1b[38:2::255:0:0mred\x1b[4:3m \x1b[1;31mtext\x1b[m')]))).toEqual(['red text'])
})

describe('a secret that colour codes had split', () => {
  const secrets = ['hunter2-hunter3-hunter4']
  const split = 'hunter2-\u001b[1mhunter3\u0000-hunter4'

  test('is not put back together', () => {
    const events = [
      speak(split),
      call('a', split, { file_path: split, x: split }),
      failure('a', split),
      call('b', 'Write', { file_path: split, content: split }),
      reply('b', ''),
      user(split),
    ]
    expect(JSON.stringify(tell(events, { secrets, keepsPrompt: true }))).not.toContain('hunter')
  })

  test('is not cut in half', () => {
    for (let shift = 0; shift < 30; shift++) {
      const text = ' '.repeat(shift) + `${split} `.repeat(1000)
      const story = tell([call('a', 'Bash', { command: text }), failure('a', text)], { secrets })
      expect(JSON.stringify(story)).not.toContain('hunt')
    }
  })
})

test('lanes show where the time went, and count overlaps once', () => {
  const uses = ['a', 'b'].map((id) => ({ type: 'tool_use', id, name: 'Bash', input: {} }))
  const story = tell([
    init(at(0)),
    retry({ retry_delay_ms: 2000, ...at(1) }),
    assistant([], { message: { id: 'm', content: uses }, ...at(6) }),
    reply('a', '', at(10)),
    reply('b', '', at(16)),
    call('c', 'Agent', { description: 'Scout' }, at(17)),
    reply('c', 'launched', at(17)),
    speak('found', { ...within('c'), ...at(47) }),
  ])
  expect(lanesOf(outlineOf(story)[0], () => undefined).map(({ name, busyMs }) => [name, busyMs])).toEqual([
    ['Model', 4000],
    ['Bash', 10_000],
    ['Scout', 30_000],
    ['Retry waits', 2000],
  ])
})

test('a call that worked when it was made again is not the last failing call', () => {
  const bash = (id, command, answer) => [call(id, 'Bash', { command, description: id }), answer(id, id)]
  const lastFailures = (...calls) => tell(calls.flat()).lastFailures.map(({ text }) => text)
  const [lint, tests] = [bash('lint', 'npm run lint', failure), bash('red', 'npm test', failure)]
  const green = bash('green', 'npm test', reply)
  expect(lastFailures(tests, green)).toEqual([])
  expect(lastFailures(lint, tests, green)).toEqual(['lint'])
  expect(lastFailures(green, tests, bash('other', 'ls', reply))).toEqual(['red'])
})
