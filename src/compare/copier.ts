// Checks out the commits of a change that need it, and reads both sides.
import { cpSync, mkdirSync, realpathSync } from 'node:fs'
import path from 'node:path'
import type { Config } from '../config/config.js'
import { scratchFolder, type StepContext } from '../inspect/inspect.js'
import { isInside } from '../project/folders.js'
import { baseNameOf, isBelow, Tree, type Listing } from '../project/tree.js'
import type { FileChanges } from './compare-sides.js'
import { checkOutCopy, copyPersonalFiles } from './git/commit-copy.js'
import { changedFiles, renamesBetween } from './git/listing.js'
import {
  scratchRepository,
  type Access,
  type GitCheckout,
  type ScratchRepository,
} from './git/scratch-repository.js'
import { givenBy, isOfSetUp, readSide, type Side } from './side.js'

/** A commit's files in a folder of ours. `from` holds both the workspace and the repository, and `to` is its counterpart. */
export interface Copy {
  from: string
  to: string
}

export interface Sides extends FileChanges {
  base: Side & Copy
  /** It is a copy too where the checkout is not as its commit has it. */
  head: Side & Partial<Copy>
}

interface Plan {
  commit: string
  head: string
  own: Side
  place: Copy
  isAltered: boolean
  changed: Set<string>
}

export class Copier {
  private readonly config: Config
  private readonly context: StepContext
  private readonly root: string

  constructor(config: Config, context: StepContext, { root }: GitCheckout) {
    this.config = config
    this.context = context
    this.root = root
  }

  async newRepository(folder: string, checkout: GitCheckout): Promise<Copy & { scratch: ScratchRepository }> {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    const from = isInside(this.config.workspace, this.root) ? this.config.workspace : this.root
    // A plugin with no manifest goes by its folder's name.
    const to = path.join(realpathSync(folder), path.basename(from))
    return {
      from,
      to,
      scratch: await scratchRepository(checkout, path.join(to, path.relative(from, this.root)), this.access),
    }
  }

  async sides(
    plan: Plan,
    checkout: GitCheckout,
    scratch: ScratchRepository,
    isOnline = true,
  ): Promise<Sides> {
    const { commit, head, own, place, isAltered } = plan
    const options = {
      access: isOnline ? this.access : {},
      mayFetch: (folder: string) => isOnline && isOfSetUp(folder, own),
    }
    const copy = async (repository: ScratchRepository, id: string): Promise<Listing> => {
      const listing = await checkOutCopy(checkout, repository, id, options)
      await copyPersonalFiles(checkout, repository.folder)
      return listing
    }
    const [before, renames] = await Promise.all([
      copy(scratch, commit),
      renamesBetween(scratch.git, commit, head),
    ])
    // A checkout that was there before an attribute came still has the old bytes.
    const hashesBytes = [...plan.changed].some(isAttributesFile)
    const fresh =
      isAltered || (hashesBytes && head === checkout.head)
        ? await this.newRepository(scratchFolder(this.context), checkout)
        : undefined
    const after = withUnreadSubmodules(fresh ? await copy(fresh.scratch, head) : own.tree.listing, before)
    if (!hashesBytes) copyLargeFiles(own, before, scratch.folder)
    const read = (root: string, listing: Listing, other: Listing): Side =>
      readSide(
        new Tree(root, listing, { absent: other.entries.keys(), checkout: this.root, hashesBytes }),
        givenBy(this.config, this.root),
      )
    const base = { ...read(scratch.folder, before, after), ...place }
    const isSame =
      !isOnline || (!fresh && !hashesBytes && after === own.tree.listing && before.submodules.length === 0)
    const current = isSame
      ? own
      : { ...read(fresh?.scratch.folder ?? this.root, after, before), from: fresh?.from, to: fresh?.to }
    const changed = changedFiles(before, after)
    for (const file of hashesBytes ? [...base.paths, ...current.paths] : [])
      if (base.tree.idOf(file) !== current.tree.idOf(file)) changed.add(file)
    return { base, head: current, changed, renames }
  }

  private get access(): Access {
    return { serverUrl: this.context.host.env.GITHUB_SERVER_URL, token: this.config.inputs.github_token }
  }
}

/** A submodule that the base could not have is one entry on both sides, so that its files do not look added. */
function withUnreadSubmodules(head: Listing, base: Listing): Listing {
  const unread = head.submodules.filter((folder) => base.entries.get(folder)?.kind === 'submodule')
  if (unread.length === 0) return head
  const isRead = (file: string): boolean => !unread.some((folder) => isBelow(folder, file))
  const entries = new Map([...head.entries].filter(([file]) => isRead(file)))
  for (const folder of unread) entries.set(folder, { kind: 'submodule' })
  return { entries, submodules: head.submodules.filter(isRead) }
}

/** Git LFS leaves only a pointer in the copy, which would be a guard that refuses nothing. */
function copyLargeFiles({ paths, tree }: Side, base: Listing, folder: string): void {
  const pointers = new Tree(folder, {
    entries: new Map(
      [...paths].flatMap((file) => {
        const entry = base.entries.get(file)
        return entry ? [[file, entry]] : []
      }),
    ),
    submodules: [],
  })
  for (const file of pointers.paths)
    if (
      pointers.idOf(file) === tree.idOf(file) &&
      pointers.textOf(file) === undefined &&
      tree.textOf(file) !== undefined &&
      tree.kindOf(file) !== 'link'
    )
      cpSync(tree.onDisk(file), pointers.onDisk(file))
}

export function isAttributesFile(file: string): boolean {
  return baseNameOf(file) === '.gitattributes'
}
