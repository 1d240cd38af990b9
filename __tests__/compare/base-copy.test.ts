import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { copyBase } from '../../src/compare/base-copy.js'
import { readConfig } from '../../src/config/config.js'
import { checkOut, commit, eventEnv, git, originOf, pullRequest, serveGit, snapshot } from '../support/git.js'
import { inJob } from '../support/job.js'
import { GITHUB_TOKEN } from '../support/parts.js'

/** Whatever it finds, the checkout stays as it was. */
async function baseOf(job, env = {}, inputs = {}, workspace = job.workspace) {
  const host = { env: { ...job.baseEnv, ...env }, privateFolder: path.join(job.temp, 'private') }
  const before = snapshot(job.workspace)
  const config = await readConfig(
    { mode: 'check', github_token: GITHUB_TOKEN, ...inputs },
    host.env,
    workspace,
  )
  const copy = await copyBase(config, { host, halted: new AbortController().signal })
  expect(snapshot(job.workspace)).toEqual(before)
  return copy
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

test('on a laptop, inside a git hook: moves that are not staged, builds, and personal settings', () =>
  inJob(async (job) => {
    const text = 'A line that is long enough to be known again.\n'
    commit(
      job,
      { 'web/old.md': text, 'web/.claude/settings.json': '{}', '.gitignore': 'dist\nsettings.local.json\n' },
      job.workspace,
    )
    fs.renameSync(path.join(job.workspace, 'web/old.md'), path.join(job.workspace, 'web/new.md'))
    job.write({ 'web/dist/a.js': '', 'web/.claude/settings.local.json': '{}' })
    const inHook = {
      GIT_INDEX_FILE: path.join(job.workspace, '.git/index'),
      GIT_DIR: path.join(job.workspace, '.git'),
    }
    const web = path.join(job.workspace, 'web')
    const copy = await baseOf(job, inHook, { base_ref: 'main' }, web)
    expect([...copy.renames]).toEqual([[`${web}/old.md`, `${web}/new.md`]])
    expect(copy.generated).toEqual([`${web}/dist`])
    expect(read(copy, 'web/.claude/settings.local.json')).toBe('{}')
  }))
