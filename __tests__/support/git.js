// Git repositories as runners and people have them.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { noteParts } from './collector.js'

const IDENTITY = ['-c', 'user.name=Tests', '-c', 'user.email=tests@example.com']
const ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }

export const git = (cwd, ...args) =>
  String(execFileSync('git', [...IDENTITY, ...args], { cwd, env: ENV, stdio: 'pipe' })).trim()

export const originOf = (job) => path.join(job.root, 'origin')

/** Commits `files` in `folder`, where null deletes one. */
export function commit(job, files, folder = originOf(job)) {
  if (!fs.existsSync(path.join(folder, '.git'))) git(job.root, 'init', '-q', '-b', 'main', folder)
  const entries = Object.entries(files)
  for (const [name, content] of entries)
    if (content === null) fs.rmSync(path.join(folder, name), { recursive: true })
  job.write(Object.fromEntries(entries.filter(([, content]) => content !== null)), folder)
  git(folder, 'add', '--all')
  git(folder, 'commit', '-q', '--allow-empty', '-m', 'Work')
  return git(folder, 'rev-parse', 'HEAD')
}

/** One commit deep, as actions/checkout does it. */
export function checkOut(job, sha, { folder = job.workspace, flags = [] } = {}) {
  for (const key of ['allowAnySHA1InWant', 'allowFilter'])
    git(originOf(job), 'config', `uploadpack.${key}`, 'true')
  git(job.root, 'init', '-q', folder)
  git(folder, 'remote', 'add', 'origin', `file://${originOf(job)}`)
  git(folder, 'fetch', '-q', '--depth=1', ...flags, 'origin', sha)
  git(folder, 'checkout', '-q', '--detach', sha)
}

/** The variables with which the runner tells a step of this event. */
export function eventEnv(job, name, payload, more = {}) {
  job.write({ 'payload.json': { repository: { id: 1, default_branch: 'main' }, ...payload } }, job.root)
  return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path.join(job.root, 'payload.json'), ...more }
}

/** A pull request whose merge commit, or else its last commit, is checked out. `meanwhile` lands on main after its push. */
export function pullRequest(
  job,
  { base, head, meanwhile, commits = 1, isHeadCheckedOut = false, ...checkout },
) {
  noteParts({ base, head })
  const origin = originOf(job)
  const start = commit(job, base)
  git(origin, 'checkout', '-q', '-b', 'topic')
  for (let more = commits; more > 1; more--) git(origin, 'commit', '-q', '--allow-empty', '-m', 'Step')
  const last = commit(job, head)
  git(origin, 'checkout', '-q', 'main')
  const tip = meanwhile ? commit(job, meanwhile) : start
  git(origin, 'checkout', '-q', '-b', 'merged')
  git(origin, 'merge', '-q', '--no-ff', '-m', 'Merge', 'topic')
  const merge = git(origin, 'rev-parse', 'HEAD')
  checkOut(job, isHeadCheckedOut ? last : merge, checkout)
  const pull_request = {
    number: 7,
    head: { sha: last },
    base: { ref: 'main', sha: isHeadCheckedOut ? tip : start },
  }
  const env = eventEnv(
    job,
    'pull_request',
    { pull_request },
    { GITHUB_SHA: merge, GITHUB_REF: 'refs/pull/7/merge' },
  )
  return { env, start, tip, last }
}

/** Serves the job's repositories on loopback, to those who bring the token. With `hangs`, it never answers. */
export async function serveGit(job, token, { hangs = false } = {}) {
  const login = `basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`
  const logins = []
  const server = http.createServer(async (request, response) => {
    logins.push(request.headers.authorization)
    if (hangs) return
    if (request.headers.authorization !== login)
      return void response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
    const { pathname, search } = new URL(request.url, 'http://localhost')
    const env = {
      ...ENV,
      GIT_PROJECT_ROOT: job.root,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      HTTP_GIT_PROTOCOL: request.headers['git-protocol'],
    }
    const backend = spawn('git', ['http-backend'], { env })
    request.pipe(backend.stdin.on('error', () => {}))
    const answer = Buffer.concat(await backend.stdout.toArray())
    const end = answer.indexOf('\r\n\r\n')
    response.writeHead(200, {
      'content-type': /content-type: (.*)/i.exec(answer.toString('latin1', 0, end))[1],
    })
    response.end(answer.subarray(end + 4))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => (server.closeAllConnections(), server.close())
  return { url: `http://127.0.0.1:${server.address().port}`, logins, close }
}

/** Every file below the folder, git's own included, with its content. */
export function snapshot(folder) {
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name), 'base64')]))
}
