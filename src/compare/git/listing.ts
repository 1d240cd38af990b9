// Git's list of the files of a commit or of the work tree.
import { cpSync, existsSync, rmSync } from 'node:fs'
import path from 'node:path'
import type { Entry, Listing } from '../../project/tree.js'
import type { Git } from './git.js'
import { openGitCheckout, type GitCheckout, type ScratchRepository } from './scratch-repository.js'

const KINDS: Record<string, Entry['kind']> = {
  '100755': 'executable',
  '120000': 'link',
  '160000': 'submodule',
}

export async function listingOf(git: Git, commit: string): Promise<Listing> {
  const rows = (await git.run('ls-tree', '-r', '-z', '--full-tree', commit)).matchAll(
    /(\d+) \w+ (\w+)\t([^\0]+)\0/g,
  )
  const entries = new Map<string, Entry>()
  for (const [, mode = '', id, file = ''] of rows) entries.set(file, { kind: KINDS[mode] ?? 'file', id })
  return { entries, submodules: [] }
}

/** Puts a submodule's files in the place of its entry. */
export function expand(listing: Listing, folder: string, inner: Listing): void {
  listing.entries.delete(folder)
  listing.submodules.push(folder, ...inner.submodules.map((each) => `${folder}/${each}`))
  for (const [file, entry] of inner.entries) listing.entries.set(`${folder}/${file}`, entry)
}

/** The submodules that are checked out, each with the commit that the listing names. */
export async function submodulesOf(
  { entries }: Listing,
  { git, root }: GitCheckout,
): Promise<{ folder: string; commit: string; checkout: GitCheckout }[]> {
  const present = [...entries].filter(
    ([folder, { kind }]) => kind === 'submodule' && existsSync(path.join(root, folder, '.git')),
  )
  return Promise.all(
    present.map(async ([folder, { id = '' }]) => ({
      folder,
      commit: id,
      checkout: await openGitCheckout(git, path.join(root, folder)),
    })),
  )
}

/** With the files of every submodule whose commit is at hand. */
export async function wholeListingOf(git: Git, commit: string, checkout: GitCheckout): Promise<Listing> {
  const listing = await listingOf(git, commit)
  for (const each of await submodulesOf(listing, checkout))
    if (await each.checkout.git.commitOf(each.commit))
      expand(listing, each.folder, await wholeListingOf(each.checkout.git, each.commit, each.checkout))
  return listing
}

/** Stores the work tree as it stands, new files included, in the scratch repository alone. Returns the tree's id. */
export async function snapshotOf(checkout: GitCheckout, { folder }: ScratchRepository): Promise<string> {
  const index = path.join(folder, '.git/checkout-index')
  if (existsSync(checkout.files.index)) cpSync(checkout.files.index, index, { preserveTimestamps: true })
  const git = checkout.git.with({
    env: { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: path.join(folder, '.git/objects') },
    config: [
      ['core.splitIndex', 'false'],
      ['core.safecrlf', 'false'],
    ],
  })
  await git.run('add', '--all')
  const tree = await git.run('write-tree', '--missing-ok')
  rmSync(index)
  return tree
}

/** The tracked files and submodules that are not as the checkout's commit has them. */
export async function alteredFiles({ git }: GitCheckout): Promise<string[]> {
  const rows = await git.run(
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=no',
    '--ignore-submodules=untracked',
  )
  return rows.split('\0').flatMap((row) => row.slice(3) || [])
}

export function changedFiles(before: Listing, after: Listing): Set<string> {
  const differing = ({ entries }: Listing, other: Listing): string[] =>
    [...entries].flatMap(([file, { kind, id }]) => {
      const counterpart = other.entries.get(file)
      return counterpart?.id === id && counterpart?.kind === kind ? [] : file
    })
  return new Set([...differing(after, before), ...differing(before, after)])
}

/** From the old path to the new one. */
export async function renamesBetween(git: Git, base: string, head: string): Promise<Map<string, string>> {
  const rows = await git.run(
    'diff-tree',
    '-r',
    '-z',
    '--find-renames',
    '--diff-filter=R',
    '--name-status',
    base,
    head,
  )
  return new Map(
    [...rows.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, from = '', to = '']) => [from, to]),
  )
}

/** A changed submodule is one path. */
export async function differingFiles(git: Git, one: string, other: string): Promise<string[]> {
  return (
    await git.run(
      'diff-tree',
      '-r',
      '-z',
      '--name-only',
      '--no-renames',
      '--ignore-submodules=none',
      one,
      other,
    )
  )
    .split('\0')
    .filter(Boolean)
}
