// A repository of our own that borrows the checkout's objects. All that is fetched or checked out goes there, so the
// checkout stays as it is, however the step ends.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Git, GitConfig } from './git.js'

/** What the checkout knows of how to reach its remote, and of which files it holds. */
const REMOTE_KEYS =
  '^(remote\\.origin\\.(url|promisor|partialclonefilter|proxy)|(url|http|credential)\\..*|core\\.sshcommand)$'
const FILE_KEYS = '^core\\.(sparsecheckout.*|autocrlf|eol|symlinks)$'
const PATHS = ['objects', 'shallow', 'index', 'info/sparse-checkout']

export interface GitCheckout {
  /** It reaches no remote, since a clone without blobs would fetch into the checkout whatever it is asked about. */
  git: Git
  root: string
  head: string
  files: Record<'objects' | 'shallow' | 'index' | 'sparse', string>
}

export interface Access {
  serverUrl?: string
  token?: string
}

export interface ScratchRepository {
  git: Git
  folder: string
  /** The checkout fetches a file's bytes only when it needs them, and so must this. */
  isPartial: boolean
}

export async function openGitCheckout(outside: Git, root: string): Promise<GitCheckout> {
  const git = outside.inRepository(root).with({ env: { GIT_ALLOW_PROTOCOL: 'none' } })
  const answer = await git.run('rev-parse', ...PATHS.flatMap((name) => ['--git-path', name]), 'HEAD')
  const lines = answer.split(/\r?\n/)
  const [objects = '', shallow = '', index = '', sparse = ''] = lines.map((file) => path.resolve(root, file))
  return { git, root, head: lines.at(-1) ?? '', files: { objects, shallow, index, sparse } }
}

export async function scratchRepository(
  checkout: GitCheckout,
  folder: string,
  access: Access,
): Promise<ScratchRepository> {
  const { objects, shallow, sparse } = checkout.files
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const git = checkout.git.inRepository(folder).with({ env: { GIT_ALLOW_PROTOCOL: undefined } })
  const [remote, files] = await Promise.all([
    configOf(checkout.git, '--local', '--includes', '--get-regexp', REMOTE_KEYS),
    configOf(checkout.git, '--get-regexp', FILE_KEYS),
    git.run(
      'init',
      '--quiet',
      '--template=',
      ...(checkout.head.length > 40 ? ['--object-format=sha256'] : []),
    ),
  ])
  // A fetch then leaves out all that the checkout has.
  mkdirSync(path.join(folder, '.git/refs'), { recursive: true })
  writeFileSync(path.join(folder, '.git/refs/checkout'), `${checkout.head}\n`)
  writeFileSync(path.join(folder, '.git/objects/info/alternates'), `${objects}\n`)
  if (existsSync(shallow)) cpSync(shallow, path.join(folder, '.git/shallow'))
  if (existsSync(sparse)) cpSync(sparse, path.join(folder, '.git/info/sparse-checkout'))
  const hasLogin = remote.some(
    ([key, value]) => key.endsWith('.extraheader') && /^authorization:/i.test(value),
  )
  return {
    git: git.with({ config: [...remote, ...files, ...(hasLogin ? [] : login(access))] }),
    folder,
    isPartial: remote.some(([key]) => key.endsWith('.promisor')),
  }
}

/** `depth` applies only to a shallow repository, since it would make a whole history shallow. */
export function fetchInto(
  { git, folder }: ScratchRepository,
  depth: number,
  ...wanted: string[]
): Promise<string> {
  const limit = cutCommits(path.join(folder, '.git/shallow')).length > 0 ? [`--depth=${depth}`] : []
  return git.run('fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...limit, 'origin', ...wanted)
}

export async function obtainCommit(scratch: ScratchRepository, commit: string): Promise<void> {
  if (!(await scratch.git.commitOf(commit))) await fetchInto(scratch, 1, commit)
}

/** The commits at which a shallow repository's history is cut. */
export function cutCommits(shallowFile: string): string[] {
  return existsSync(shallowFile) ? (readFileSync(shallowFile, 'utf8').match(/\w+/g) ?? []) : []
}

async function configOf(git: Git, ...query: string[]): Promise<GitConfig> {
  const listing = (await git.ask('config', '--null', ...query)) ?? ''
  return [...listing.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = '', value = '']) => [key, value])
}

/** Git sends the header to this server alone, wherever the remote points. */
function login({ serverUrl, token }: Access): GitConfig {
  if (!serverUrl || !token) return []
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64')
  return [[`http.${new URL(serverUrl).origin}/.extraheader`, `AUTHORIZATION: basic ${basic}`]]
}
