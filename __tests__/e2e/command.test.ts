import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { VERSION } from '../../src/primitives/product.js'
import { until } from '../support/expectations.js'
import { commit, git, serveGit, snapshot, checkOut } from '../support/git.js'
import { inJob } from '../support/job.js'
import { startMessagesApi } from '../support/messages-api.js'
import {
  API_KEY,
  assistant,
  GITHUB_TOKEN,
  hook,
  init,
  jsonl,
  plugin,
  realCli,
  result,
  retry,
  ROOT,
  say,
  server,
  servers,
  system,
} from '../support/parts.js'

const GOOD = jsonl(init(), result())
const WITH_CLI = ['--path-to-claude-code-executable', realCli()]

const start = (job, args, env) =>
  job.start(process.execPath, [path.join(ROOT, 'dist/cli/index.js'), ...args], env)
const finish = async (job, args, env, answers) => {
  const api = await startMessagesApi(answers)
  return {
    ...(await start(job, args, { ...api.env, ...env }).done.finally(api.close)),
    requests: api.requests,
  }
}
const command = (files, ...rest) =>
  inJob((job) => {
    job.write(files)
    return finish(job, ...rest)
  })
const KEY = { ANTHROPIC_API_KEY: API_KEY }

test.concurrent('run prints the report alone on stdout', async () => {
  const { exit, stdout } = await command(
    {},
    ['run', '--prompt', 'Hello', '--json', '--show-full-output', ...WITH_CLI],
    { ANTHROPIC_API_KEY: API_KEY },
  )
  expect(JSON.parse(stdout)).toMatchObject({ mode: 'run', conclusion: 'success', total_cost_usd: 0.006 })
  expect(exit).toBe(0)
})

test.concurrent(
  'run takes its prompt after a switch, and prints the answer as text above the verdict',
  async () => {
    const answer = say(`Sound.\n\n  - one\n::error::\u001b[31m${API_KEY}`)
    const { stdout, requests } = await command(
      {},
      ['run', '--keep-prompt', 'Review PLUM.', ...WITH_CLI],
      KEY,
      [answer],
    )
    expect(requests[0].raw).toContain('Review PLUM.')
    expect(stdout).toMatch(/^Sound\.\n\n {2}- one\n\\::error::\*\*\*\n\n[^]*\nPassed[^\n]*\n$/)
  },
)

test.concurrent('a session is kept only in --sessions-dir, where a later run finds it', () =>
  inJob(async (job) => {
    const run = (...args) => finish(job, ['run', ...args, ...WITH_CLI], KEY)
    await run('Remember PLUM.')
    const left = Object.values({ ...snapshot(job.home), ...snapshot(job.temp) })
    expect(left.filter((content) => Buffer.from(content, 'base64').includes('PLUM'))).toEqual([])
    expect(await run('And now?', '--claude-args', '--continue')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('--sessions-dir'),
    })

    await run('Remember PLUM.', '--sessions-dir', '../kept')
    const { requests } = await run('And now?', '--sessions-dir', '../kept', '--claude-args', '--continue')
    expect(requests[0].raw).toContain('PLUM')
  }),
)

test.concurrent('check takes a folder, and says in a few lines that it passed', async () => {
  const files = { 'app/.mcp.json': servers({ db: server() }) }
  const { stdout } = await command(files, ['check', 'app', ...WITH_CLI])
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringContaining('0 plugins · 1 MCP server · 0 hooks'),
    expect.stringMatching(/^ {2}pass {2}setup, plugins, mcp/),
    expect.stringMatching(/^ {2}skip {2}.*change \(nothing to compare with\)/),
    '',
    expect.stringMatching(/^The set-up passed/),
  ])
})

describe('the GitHub token of check', () => {
  const SETTINGS = { '.claude/settings.json': hook('SessionStart', 'env > "$HOME/seen"') }

  test.concurrent.each(['GH_TOKEN', 'GITHUB_TOKEN'])('%s fetches the base, and reaches no hook', (name) =>
    inJob(async (job) => {
      checkOut(job, commit(job, SETTINGS))
      const remote = await serveGit(job, GITHUB_TOKEN)
      git(job.workspace, 'remote', 'set-url', 'origin', `${remote.url}/origin`)
      const check = (env) =>
        finish(job, ['check', '--base-ref', 'main', ...WITH_CLI], { [name]: GITHUB_TOKEN, ...env })

      await check()
      expect(new Set(remote.logins)).toEqual(new Set([undefined]))
      const { stderr } = await check({ GITHUB_SERVER_URL: remote.url }).finally(remote.close)
      expect(stderr).toContain('Comparing with main')
      expect(job.read('../home/seen')).toContain('CLAUDE_PROJECT_DIR')
      expect(job.read('../home/seen')).not.toContain(GITHUB_TOKEN)
    }),
  )

  test.concurrent('a server that needs it is told how to get it, and has it where no base is asked for', () =>
    inJob(async (job) => {
      commit(
        job,
        { '.mcp.json': servers({ github: { ...server(), env: { TOKEN: '${GITHUB_TOKEN}' } } }) },
        job.workspace,
      )
      const check = (...args) => finish(job, ['check', ...args, ...WITH_CLI], { GITHUB_TOKEN })
      const withBase = ['--base-ref', 'main']
      expect((await check(...withBase)).stderr).toContain('--claude-env "GITHUB_TOKEN: $GITHUB_TOKEN"')
      for (const args of [[], [...withBase, '--claude-env', `GITHUB_TOKEN: ${GITHUB_TOKEN}`]])
        expect((await check(...args)).stdout).not.toContain('warning')
    }),
  )
})

test.concurrent('a finding names the flag, and a key of the policy file stays a key', async () => {
  const { stdout } = await command({ '.headless-gate.yml': 'must_deny: push' }, [
    'check',
    '--timeout-minutes',
    'x',
  ])
  expect(stdout).toContain('Option `--timeout-minutes` is not valid')
  expect(stdout).toContain('`must_deny` in `.headless-gate.yml`')
})

test.concurrent.each(['check', 'run', 'replay', 'watch', 'show', 'spend'])(
  'the help of %s has headings, and fits 100 columns',
  async (name) => {
    const { stdout } = await command({}, [name, '--help'])
    expect(stdout).toContain('\nOutput:\n')
    expect(stdout.split('\n').filter((line) => line.length > 100)).toEqual([])
  },
)

test.concurrent('run without credentials says where to get them', async () => {
  expect(await command({}, ['run', '--prompt', 'Hello'])).toMatchObject({
    exit: 2,
    stdout: expect.stringContaining('claude setup-token'),
  })
})

test.concurrent('check takes repeated flags, and prints plain lines into a pipe', async () => {
  const files = { ...plugin('a'), ...plugin('b', { 'hooks/hooks.json': '{' }) }
  const { exit, stdout } = await command(files, [
    'check',
    '--plugin-dirs',
    'b',
    '--plugin-dirs',
    'a',
    ...WITH_CLI,
  ])
  expect(stdout).toContain('at:  b/hooks/hooks.json:1')
  expect(stdout).not.toContain('\u001b')
  expect(exit).toBe(1)
})

test.concurrent.each([
  [['replay', 'a.jsonl'], 0],
  [['replay', '*.jsonl', '--max-cost-usd', '0.1'], 1],
  [['replay', 'none.jsonl'], 2],
  [['replay'], 2],
  [['replay', '--keep-prompt', 'a.jsonl'], 0],
  [['replay', '--keep-prompt', 'False', 'a.jsonl'], 0],
  [['replay', 'a.jsonl', '--keep-prompt=maybe'], 2],
  [['run', 'One', '--prompt', 'Two'], 2],
  [['replay', 'a.jsonl', '--max-cost', '1'], 2],
  [[], 2],
  [['watch', '--help'], 0],
])('%j exits with %d', async (args, exit) => {
  expect(await command({ 'a.jsonl': GOOD }, args)).toMatchObject({ exit })
})

test.concurrent('replay does not overwrite the recording that it reads', () =>
  inJob(async (job) => {
    job.write({ 'out/stream.jsonl': GOOD })
    expect(await start(job, ['replay', 'out/stream.jsonl', '--output-dir', 'out']).done).toMatchObject({
      exit: 2,
    })
    expect(job.read('out/stream.jsonl')).toBe(GOOD)
  }),
)

test.concurrent('replay - reports on stdin as it arrives', () =>
  inJob(async (job) => {
    const { child, output, done } = start(job, ['replay', '-'])
    child.stdin.write(jsonl(init(), retry()))
    await until(() => output.stderr.includes('API retry 1 of 10'))
    child.stdin.end(jsonl(result()))
    expect(await done).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining('Passed with 1 warning · $0.25'),
    })
  }),
)

test.concurrent('the packed command works outside the checkout', () =>
  inJob(async (job) => {
    job.write({ 'package.json': {}, 'a.jsonl': GOOD })
    await job.start('npm', ['pack', '--offline', ROOT]).done
    await job.start('npm', ['install', '--offline', `./headless-gate-${VERSION}.tgz`]).done
    const bin = path.join(job.workspace, 'node_modules/.bin/headless-gate')
    expect(await job.start(bin, ['--version']).done).toMatchObject({ stdout: `${VERSION}\n` })
    expect(await job.start(bin, ['replay', 'a.jsonl']).done).toMatchObject({ exit: 0 })
  }),
)

describe('watch', () => {
  const watching = (args, use) =>
    inJob(async (job) => {
      const { child, output, done } = start(job, ['watch', 'run.jsonl', ...args])
      await until(() => output.stdout)
      await use((text) => fs.appendFileSync(`${job.workspace}/run.jsonl`, text), output, child)
      const { exit, stdout } = await done
      return [exit, ...stdout.trimEnd().split('\n')]
    })

  test.concurrent('says nothing of tool traffic, and merges a burst', async () => {
    const seen = await watching([], async (append, output) => {
      append(
        jsonl(
          init(),
          assistant([{ type: 'tool_use', id: 't', name: 'Read', input: {} }]),
          retry(),
          retry(),
          retry(),
        ),
      )
      await until(() => output.stdout.includes('retries'))
      append(jsonl(retry(), retry(), result()).trimEnd())
    })
    expect(seen).toEqual([
      0,
      'Watching run.jsonl',
      '3 API retries so far; latest: overloaded (529)',
      'Passed with 1 warning · $0.25 · 1 turn',
    ])
  })

  test.concurrent(
    'tells of a load failure and a crossed budget at once, and waits for open tasks',
    async () => {
      const [exit, ...lines] = await watching(['--max-cost-usd', '0.2'], async (append, output, child) => {
        append(
          jsonl(
            init({ plugin_errors: [{ plugin: 'p', message: '長\n'.repeat(300) }] }),
            system('task_started', { task_id: 'a' }),
            result(),
          ),
        )
        await until(() => output.stdout.includes('Over budget'))
        await sleep(2000)
        expect(child.exitCode).toBeNull()
        append(
          jsonl(
            system('task_notification', { task_id: 'a', status: 'completed' }),
            init(),
            result({ total_cost_usd: 0.5 }),
          ),
        )
      })
      expect(lines.map((line) => line.slice(0, 33))).toEqual([
        'Watching run.jsonl',
        'Load failure: Plugin `p` is broke',
        'Over budget: $0.25 of $0.20',
        'Failed (plugins, budget) · $0.50 ',
      ])
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(200)
      expect(exit).toBe(1)
    },
  )

  test.concurrent.each([
    ['stops growing', jsonl(init()), 1, /stopped growing/],
    [
      'leaves a task open',
      jsonl(init(), system('task_started', { task_id: 'a' }), result()),
      1,
      /stopped growing/,
    ],
    ['never appears', undefined, 2, /never appeared/],
  ])('a stream that %s ends with a last line', async (_, text, exit, line) => {
    const seen = await watching(['--timeout-minutes', '0.03'], (append) => text && append(text))
    expect(seen).toEqual([exit, 'Watching run.jsonl', expect.stringMatching(line)])
  })

  test.concurrent('--session-id drops the other sessions', async () => {
    const other = { session_id: 'two' }
    const text = jsonl(
      init(other),
      init(),
      retry(other),
      result({ ...other, is_error: true }),
      result(),
      init(other),
    )
    expect(await watching(['--session-id', 'one'], (append) => append(text))).toEqual([
      0,
      'Watching run.jsonl',
      'Passed · $0.25 · 2 turns',
    ])
  })

  test.concurrent('being stopped is not a pass', async () => {
    expect(await watching([], (_, __, child) => child.kill('SIGTERM'))).toEqual([
      1,
      'Watching run.jsonl',
      expect.stringContaining('cancelled'),
    ])
  })
})
