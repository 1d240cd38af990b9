// Checks a commit out beside the checkout.
import { cpSync } from 'node:fs'
import path from 'node:path'
import { isFile } from '../../project/json-file.js'
import { isMemoryFile } from '../../project/memory-files.js'
import { settingsSourceOf } from '../../project/settings-files.js'
import type { Listing } from '../../project/tree.js'
import { GitError } from './git.js'
import { expand, listingOf, submodulesOf } from './listing.js'
import {
  obtainCommit,
  scratchRepository,
  type Access,
  type GitCheckout,
  type ScratchRepository,
} from './scratch-repository.js'

export interface CopyOptions {
  access: Access
  /** Whether a submodule's commit is worth a fetch. */
  mayFetch(folder: string): boolean
}

/** Returns the copy's files. A submodule whose commit cannot be had stays an entry of its own. */
export async function checkOutCopy(
  checkout: GitCheckout,
  scratch: ScratchRepository,
  commit: string,
  { access, mayFetch }: CopyOptions,
): Promise<Listing> {
  // A hook may ask for the branch.
  const branch = await checkout.git.ask('symbolic-ref', '--quiet', '--short', 'HEAD')
  await scratch.git.run('checkout', '--quiet', ...(branch ? ['-B', branch] : ['--detach']), commit)
  const listing = await listingOf(scratch.git, commit)
  for (const { folder, commit: pinned, checkout: own } of await submodulesOf(listing, checkout)) {
    try {
      if (!mayFetch(folder) && !(await own.git.commitOf(pinned))) continue
      const inner = await scratchRepository(own, path.join(scratch.folder, folder), access)
      await obtainCommit(inner, pinned)
      expand(
        listing,
        folder,
        await checkOutCopy(own, inner, pinned, { access, mayFetch: (each) => mayFetch(`${folder}/${each}`) }),
      )
    } catch (error) {
      if (!(error instanceof GitError)) throw error
    }
  }
  return listing
}

/** One person's own set-up is no part of a change, so the copy gets it too. */
export async function copyPersonalFiles({ git, root }: GitCheckout, to: string): Promise<void> {
  const ignored = await git.run(
    'ls-files',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
    '-z',
  )
  for (const name of ignored.split('\0')) {
    const isPersonal =
      settingsSourceOf(name) === 'local' ||
      isMemoryFile(name) ||
      /(^|\/)(\.mcp\.json|\.env(\.\w+)?)$/.test(name)
    if (isPersonal && isFile(path.join(root, name)))
      cpSync(path.join(root, name), path.join(to, name), { force: false, verbatimSymlinks: true })
  }
}
