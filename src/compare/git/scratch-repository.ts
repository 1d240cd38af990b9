// A repository of our own that borrows the checkout's objects. All that is fetched or checked out goes there, so the
// checkout stays as it is, however the step ends.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { GitError, type Git, type GitConfig } from './git.js'

/** What the checkout knows of how to reach its remote, and of which files it holds. */
const BORROWED_KEYS =
  '^(remote\\.origin\\.(url|promisor|partialclonefilter|proxy)|(url|http|credential)\\..*|core\\.(sshcommand|sparsecheckout.*|autocrlf|eol|symlinks))$'
const PATHS = ['objects', 'shallow', 'index', 'info/sparse-checkout']

export interface GitCheckout {
  /** It reaches no remote, since a clone without blobs would fetch into the checkout whatever it is asked about. */
  git: Git
  root: string
  head: string
  objectFormat: string
  files: Record<'objects' | 'shallow' | 'index' | 'sparse', string>
}

export interface Access {
  serverUrl?: string
  token?: string
}

export async function openGitCheckout(git: Git, directory: string): Promise<GitCheckout> {
  const answer = await git
    .run(
      'rev-parse',
      '--show-toplevel',
      '--show-object-format',
      ...PATHS.flatMap((name) => ['--git-path', name]),
      'HEAD',
    )
    .catch((error: GitError) => {
      throw /not a git repository/.test(error.message)
        ? new GitError('the checkout is no git repository')
        : error
    })
  const [top = '', objectFormat = '', ...rest] = answer.split(/\r?\n/)
  const [objects = '', shallow = '', index = '', sparse = ''] = rest.map((file) =>
    path.resolve(directory, file),
  )
  const root = realpathSync(top)
  const files = { objects, shallow, index, sparse }
  return {
    git: git.with({ cwd: root, env: { GIT_ALLOW_PROTOCOL: 'none' } }),
    root,
    head: rest.at(-1) ?? '',
    objectFormat,
    files,
  }
}

export async function scratchRepository(checkout: GitCheckout, folder: string, access: Access): Promise<Git> {
  const { objects, shallow, sparse } = checkout.files
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const git = checkout.git.with({ cwd: folder, env: { GIT_ALLOW_PROTOCOL: undefined } })
  const [config] = await Promise.all([
    borrowedConfig(checkout.git),
    git.run('init', '--quiet', '--template=', `--object-format=${checkout.objectFormat}`),
  ])
  writeFileSync(path.join(folder, '.git/objects/info/alternates'), `${objects}\n`)
  if (existsSync(shallow)) cpSync(shallow, path.join(folder, '.git/shallow'))
  if (existsSync(sparse)) cpSync(sparse, path.join(folder, '.git/info/sparse-checkout'))
  const hasLogin = config.some(
    ([key, value]) => key.endsWith('.extraheader') && /^authorization:/i.test(value),
  )
  return git.with({ config: [...config, ...(hasLogin ? [] : login(access))] })
}

/** The commits at which a shallow repository's history is cut. */
export function cutCommits(shallowFile: string): string[] {
  return existsSync(shallowFile) ? (readFileSync(shallowFile, 'utf8').match(/\w+/g) ?? []) : []
}

async function borrowedConfig(git: Git): Promise<GitConfig> {
  const listing = await git.ask('config', '--null', '--show-scope', '--get-regexp', BORROWED_KEYS)
  const entries = (listing ?? '').matchAll(/(\w+)\0([^\n\0]+)\n([^\0]*)\0/g)
  return [...entries].flatMap(([, scope, key = '', value = '']): GitConfig =>
    scope === 'local' || scope === 'worktree' ? [[key, value]] : [],
  )
}

/** Git sends the header to this server alone, wherever the remote points. */
function login({ serverUrl, token }: Access): GitConfig {
  if (!serverUrl || !token) return []
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64')
  return [[`http.${new URL(serverUrl).origin}/.extraheader`, `AUTHORIZATION: basic ${basic}`]]
}
