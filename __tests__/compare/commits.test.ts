import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { prepare } from '../../src/compare/compare-step.js'
import { readConfig } from '../../src/config/config.js'
import { checkOut, commit, eventEnv, git, originOf, pullRequest, serveGit, snapshot } from '../support/git.js'
import { inJob } from '../support/job.js'
import { GITHUB_TOKEN, hook } from '../support/parts.js'

/** Whatever it finds, the checkout stays as it was. */
async function baseOf(job, env = {}, inputs = {}, workspace = job.workspace) {
  const host = { env: { ...job.baseEnv, ...env }, privateFolder: path.join(job.temp, 'private') }
  const before = snapshot(job.workspace)
  const config = await readConfig(
    { mode: 'check', github_token: GITHUB_TOKEN, ...inputs },
    host.env,
    workspace,
  )
  const { commits, missingBase } = await prepare(config, { host, halted: new AbortController().signal })
  const sides = commits && (commits.sides ?? (await commits.copyLate()))
  expect(snapshot(job.workspace)).toEqual(before)
  return commits
    ? { ...commits, ...sides, to: sides.base.to, wasCopiedAtOnce: Boolean(commits.sides) }
    : missingBase
}

const SIDES = { base: { 'a.txt': 'old' }, head: { 'a.txt': 'new' }, meanwhile: { 'b.txt': 'landed' } }
const read = (copy, name) => fs.readFileSync(path.join(copy.to, name), 'utf8')

test('the base of a merge commit is its first parent, though the event names an older one', () =>
  inJob(async (job) => {
    const { env, tip } = pullRequest(job, SIDES)
    const copy = await baseOf(job, env)
    expect([copy.commit, read(copy, 'a.txt'), read(copy, 'b.txt')]).toEqual([tip, 'old', 'landed'])
  }))

test('the base of a pull request’s last commit is where it left the branch, however far back', () =>
  inJob(async (job) => {
    const { env, start } = pullRequest(job, { ...SIDES, commits: 30, isHeadCheckedOut: true })
    commit(job, { 'c.txt': 'made by an earlier step' }, job.workspace)
    expect(await baseOf(job, env)).toMatchObject({ commit: start })
  }))

test('a clone without blobs, in a folder of the workspace, and with only some folders', () =>
  inJob(async (job) => {
    const folder = path.join(job.workspace, 'app')
    const base = { 'in/a.txt': 'old', 'out/b.txt': 'far' }
    const { env } = pullRequest(job, {
      base,
      head: { 'in/a.txt': 'new' },
      folder,
      flags: ['--filter=blob:none'],
    })
    git(folder, 'sparse-checkout', 'set', 'in')
    const copy = await baseOf(job, env, { working_directory: 'app/in' })
    expect([read(copy, 'app/in/a.txt'), fs.existsSync(path.join(copy.to, 'app/out'))]).toEqual(['old', false])
  }))

test('the token fetches the base, goes to no other server, and is left in no file', () =>
  inJob(async (job) => {
    const { env, tip } = pullRequest(job, SIDES)
    const remote = await serveGit(job, GITHUB_TOKEN)
    git(job.workspace, 'remote', 'set-url', 'origin', `${remote.url}/origin`)
    try {
      expect(await baseOf(job, { ...env, GITHUB_SERVER_URL: 'http://github.localhost' })).toMatchObject({
        origin: 'pull-request',
        cause: expect.stringContaining('was not fetched'),
      })
      expect(remote.logins.filter(Boolean)).toEqual([])
      const copy = await baseOf(job, { ...env, GITHUB_SERVER_URL: remote.url })
      expect(copy.commit).toBe(tip)
      expect(read(copy, '.git/config')).not.toMatch(/authorization|ghs_/i)

      git(
        job.workspace,
        'config',
        `http.${remote.url}/.extraheader`,
        `AUTHORIZATION: ${remote.logins.at(-1)}`,
      )
      const persisted = await baseOf(
        job,
        { ...env, GITHUB_SERVER_URL: remote.url },
        { github_token: 'another' },
      )
      expect(persisted.commit).toBe(tip)
    } finally {
      remote.close()
    }
  }))

test('a remote that hangs leaves time for the check', () =>
  inJob(async (job) => {
    const { env } = pullRequest(job, SIDES)
    const remote = await serveGit(job, GITHUB_TOKEN, { hangs: true })
    git(job.workspace, 'remote', 'set-url', 'origin', `${remote.url}/origin`)
    const copy = await baseOf(job, env, { timeout_minutes: '0.15' }).finally(remote.close)
    expect(copy.cause).toContain('did not finish in time')
  }))

test('each event has its base', () =>
  inJob(async (job) => {
    const [first, second] = [commit(job, { a: '1' }), commit(job, { a: '2' })]
    git(originOf(job), 'checkout', '-q', '-b', 'topic')
    const [third, fourth] = [commit(job, { a: '3' }), commit(job, { a: '4' })]
    checkOut(job, fourth)
    const on = (name, payload, inputs, GITHUB_REF = 'refs/heads/main') =>
      baseOf(job, eventEnv(job, name, payload, { GITHUB_REF }), inputs)
    const onlyNew = { only_new: 'true' }
    expect(
      await on('merge_group', { merge_group: { base_sha: second, base_ref: 'refs/heads/main' } }),
    ).toMatchObject({
      commit: second,
      wanted: { name: 'main', origin: 'pull-request' },
    })
    expect(await on('push', { before: third })).toBeUndefined()
    expect(await on('push', { before: third }, onlyNew)).toMatchObject({ commit: third })
    expect(await on('push', { before: '0'.repeat(40) }, onlyNew, 'refs/heads/topic')).toMatchObject({
      commit: second,
    })
    expect(await on('push', { before: '0'.repeat(40) }, onlyNew)).toEqual({
      cause: expect.stringContaining('names one'),
    })
    expect(await on('push', {}, { base_ref: 'origin/main~1' })).toMatchObject({ commit: first })
    expect(await on('push', {}, { base_ref: 'HEAD^' })).toMatchObject({ commit: third })
    expect(await on('push', {}, { base_ref: 'mian' })).toMatchObject({
      origin: 'input',
      cause: expect.stringContaining('mian'),
    })
  }))

test('a checkout of the base branch is not taken for a pull request that changes nothing', () =>
  inJob(async (job) => {
    const [before, tip] = [commit(job, { a: '1' }), commit(job, { a: '2' })]
    checkOut(job, tip)
    const pull_request = { head: { sha: 'f'.repeat(40) }, base: { ref: 'main', sha: before } }
    const env = eventEnv(
      job,
      'pull_request_target',
      { pull_request },
      { GITHUB_SHA: tip, GITHUB_REF: 'refs/heads/main' },
    )
    expect((await baseOf(job, env)).cause).toBe('the checkout is `main`, and not the pull request')
  }))

test('on a laptop, inside a git hook: moves that are not staged, and personal settings', () =>
  inJob(async (job) => {
    const text = 'A line that is long enough to be known again.\n'
    commit(
      job,
      { 'web/old.md': text, 'web/.claude/settings.json': '{}', '.gitignore': 'settings.local.json\n' },
      job.workspace,
    )
    fs.renameSync(path.join(job.workspace, 'web/old.md'), path.join(job.workspace, 'web/new.md'))
    job.write({ 'web/.claude/settings.local.json': '{}' })
    const inHook = {
      GIT_INDEX_FILE: path.join(job.workspace, '.git/index'),
      GIT_DIR: path.join(job.workspace, '.git'),
    }
    const web = path.join(job.workspace, 'web')
    const copy = await baseOf(job, inHook, { base_ref: 'main' }, web)
    expect([...copy.renames]).toEqual([['web/old.md', 'web/new.md']])
    expect(read(copy, 'web/.claude/settings.local.json')).toBe('{}')
  }))

const SETTINGS = '.claude/settings.json'
const GUARDED = { [SETTINGS]: hook('PreToolUse', 'sh ci/guard.sh'), 'ci/guard.sh': 'exit 2\n' }
const IN_CI = { GITHUB_ACTIONS: 'true' }

test.each([
  [false, { 'README.md': 'Words.\n', 'ci/build.sh': '' }],
  [true, { 'ci/guard.sh': 'exit 0\n' }],
  [true, { 'ci/guard.sh': null }],
])('the base is checked out only for a change to the set-up: %s', (isCopied, head) =>
  inJob(async (job) => {
    const { env } = pullRequest(job, { base: GUARDED, head })
    expect((await baseOf(job, env)).wasCopiedAtOnce).toBe(isCopied)
  }),
)

test('an attribute that changes a guard’s bytes is a change to it', () =>
  inJob(async (job) => {
    const { env } = pullRequest(job, { base: GUARDED, head: { '.gitattributes': '*.sh text eol=crlf\n' } })
    expect([...(await baseOf(job, env)).changed]).toEqual(['.gitattributes', 'ci/guard.sh'])
  }))

test('in CI the commits count, though an earlier step put the old settings back', () =>
  inJob(async (job) => {
    const { env } = pullRequest(job, { base: GUARDED, head: { [SETTINGS]: { disableAllHooks: true } } })
    job.write(GUARDED)
    expect((await baseOf(job, { ...env, ...IN_CI })).head.tree.textOf(SETTINGS)).toContain('disableAllHooks')
  }))

test('a stale `origin/main` is not the base, and a force push is compared with what it replaced', () =>
  inJob(async (job) => {
    const first = commit(job, { a: '1' })
    git(job.root, 'clone', '-q', originOf(job), job.workspace)
    const second = commit(job, { a: '2' })
    git(originOf(job), 'checkout', '-q', '-b', 'topic')
    const last = commit(job, { a: '3' })
    git(job.workspace, 'fetch', '-q', 'origin', 'topic')
    git(job.workspace, 'checkout', '-q', last)
    expect((await baseOf(job, IN_CI, { base_ref: 'main' })).commit).toBe(second)

    git(originOf(job), 'checkout', '-q', '-b', 'replaced', first)
    const before = commit(job, { b: '1' })
    const push = eventEnv(job, 'push', { before }, { GITHUB_REF: 'refs/heads/main', ...IN_CI })
    expect((await baseOf(job, push, { only_new: 'true' })).commit).toBe(before)
  }))

test('a submodule of the set-up that cannot be had is a changed file of it', () =>
  inJob(async (job) => {
    const pin = (id) => {
      git(job.workspace, 'update-index', '--add', '--cacheinfo', `160000,${id.repeat(40)},.claude/skills`)
      git(job.workspace, 'commit', '-q', '-m', 'Pin')
    }
    commit(job, GUARDED, job.workspace)
    pin('a')
    pin('b')
    const { changed, head } = await baseOf(job, IN_CI, { base_ref: 'HEAD^' })
    expect([...changed]).toEqual(['.claude/skills'])
    expect(head.items).toContainEqual(expect.objectContaining({ kind: 'submodule', role: 'unknown' }))
  }))
