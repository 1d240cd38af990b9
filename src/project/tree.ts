// The files of one commit or work tree. Paths start at the repository's root, and have forward slashes.
import { createHash } from 'node:crypto'
import { readFileSync, readlinkSync, statSync } from 'node:fs'
import path, { posix } from 'node:path'
import { groupBy } from '../primitives/groups.js'
import { isFile, readJsonFile, JsonDocument } from './json-file.js'

const MOST_BYTES = 20e6
const MOST_LINKS = 40
/** Links to folders can make a small tree endless. */
const MOST_FILES_IN_A_FOLDER = 200_000
const LFS_POINTER = 'version https://git-lfs'

export interface Entry {
  /** A `submodule` is one whose files cannot be had. The others' files are entries themselves. */
  kind: 'file' | 'executable' | 'link' | 'submodule'
  /** Git's id of its bytes, where git has one. */
  id?: string
}

export interface Listing {
  entries: Map<string, Entry>
  /** The folders of the submodules whose files are listed. */
  submodules: string[]
}

/** Files that are not on the disk as listed: each has another text, or lies at another path. */
export type Overlay = Map<string, { text: string } | { from: string }>

export interface TreeOptions {
  overlay?: Overlay
  /** Paths that only the other side has. They can be named here too, which is how a deleted file is noticed. */
  absent?: Iterable<string>
  /** The checkout that may hold a build, where `root` is a copy. */
  checkout?: string
  /** A git attribute may have changed the bytes on disk, so git's ids are not enough. */
  hashesBytes?: boolean
}

/** Each file is read once, so a hook that runs afterwards cannot change what is compared. */
export class Tree {
  readonly root: string
  readonly listing: Listing
  readonly paths: string[]
  private readonly options: TreeOptions
  private readonly children = new Map<string, Set<string>>()
  private readonly known = new Map<string, unknown>()

  constructor(root: string, listing: Listing, options: TreeOptions = {}) {
    this.root = root
    this.listing = listing
    this.options = options
    this.paths = [...new Set([...listing.entries.keys(), ...(options.absent ?? [])])]
    for (const file of this.paths) this.addToFolder(file)
  }

  kindOf(file: string): Entry['kind'] | undefined {
    return this.listing.entries.get(file)?.kind
  }

  isFolder(file: string): boolean {
    return this.children.has(file) && !this.kindOf(file)
  }

  /** On this side or the other. */
  isFile(file: string): boolean {
    return !this.isFolder(file) && (this.children.get(folderOf(file))?.has(file) ?? false)
  }

  childrenOf(folder: string): string[] {
    return [...(this.children.get(folder) ?? [])]
  }

  /** The files and folders that have this name, whatever their ending. */
  withStem(stem: string): string[] {
    const index = this.once('stems', () =>
      groupBy([...this.paths, ...this.children.keys()], (file) => stemOf(baseNameOf(file))),
    )
    return index.get(stem) ?? []
  }

  /** Where a path leads, with the links and the unread submodule on the way. It has no `real` if that is unknown or outside. */
  resolve(file: string): { real?: string; via: string[] } {
    const via: string[] = []
    const waiting = file.split('/')
    const steps: string[] = []
    for (let step; (step = waiting.shift()) !== undefined;) {
      if (step === '..' && steps.pop() === undefined) return { via }
      if (step === '..' || step === '.' || step === '') continue
      const here = [...steps, step].join('/')
      const kind = this.kindOf(here)
      if (kind !== 'link' && kind !== 'submodule') {
        steps.push(step)
        continue
      }
      via.push(here)
      const target = kind === 'link' && via.length < MOST_LINKS ? this.targetOf(here) : undefined
      if (target === undefined || target.startsWith('/')) return { via }
      waiting.unshift(...target.split('/'))
    }
    return { real: steps.join('/'), via }
  }

  /** The file at this path or all below it, through links. `seen` is the path that leads to each. A link is listed too. */
  filesAt(start: string): { seen: string; real: string }[] {
    const found: { seen: string; real: string }[] = []
    const visit = (seen: string, file: string, above: string[]): void => {
      if (found.length > MOST_FILES_IN_A_FOLDER) throw new Error(`${start} leads to too many files`)
      const { real, via } = this.resolve(file)
      found.push(...via.map((link) => ({ seen, real: link })))
      if (real === undefined) return
      if (this.isFile(real)) found.push({ seen, real })
      if (!this.isFolder(real) || above.some((folder) => isBelow(real, folder))) return
      for (const child of this.childrenOf(real))
        visit(posix.join(seen, baseNameOf(child)), child, [...above, real])
    }
    visit(start, start, [])
    return found
  }

  /** Equal for equal bytes and mode. */
  idOf(file: string): string {
    const entry = this.listing.entries.get(file)
    if (!entry) return 'absent'
    if (entry.id && !this.options.hashesBytes) return `${entry.kind} ${entry.id}`
    const bytes = entry.kind === 'link' ? this.targetOf(file) : this.bytesOf(file)
    return `${entry.kind} ${entry.id} ${createHash('sha256')
      .update(bytes ?? '')
      .digest('hex')}`
  }

  /** Undefined where the bytes are not here: outside a sparse checkout, in LFS, or past the limit. */
  textOf(file: string): string | undefined {
    return this.once(`text ${file}`, () => {
      const bytes = this.bytesOf(file)
      const text = bytes && new TextDecoder().decode(bytes)
      return text?.startsWith(LFS_POINTER) ? undefined : text
    })
  }

  jsonOf(file: string): JsonDocument | undefined {
    return this.once(`json ${file}`, () => {
      const text = this.textOf(file)
      if (text === undefined) return undefined
      return this.options.overlay?.has(file)
        ? new JsonDocument(text, this.onDisk(file))
        : readJsonFile(this.onDisk(file))
    })
  }

  /** The checkout has it, and no commit does. */
  isBuilt(file: string): boolean {
    return !this.isFile(file) && isFile(path.join(this.options.checkout ?? this.root, file))
  }

  onDisk(file: string): string {
    return path.join(this.root, file)
  }

  once<Value>(key: string, compute: () => Value): Value {
    if (!this.known.has(key)) this.known.set(key, compute())
    return this.known.get(key) as Value
  }

  /** Takes over what a tree with the same paths has worked out, except for the files that differ. */
  reuse(other: Tree, changed: Set<string>): void {
    for (const [key, value] of other.known)
      if (!changed.has(key.slice(key.indexOf(' ') + 1))) this.known.set(key, value)
  }

  private bytesOf(file: string): Buffer | undefined {
    const source = this.options.overlay?.get(file) ?? { from: file }
    if ('text' in source) return this.kindOf(file) && Buffer.from(source.text)
    const whole = this.onDisk(source.from)
    return this.once(`bytes ${file}`, () =>
      this.kindOf(file) && isFile(whole) && statSync(whole).size <= MOST_BYTES
        ? readFileSync(whole)
        : undefined,
    )
  }

  private targetOf(link: string): string | undefined {
    return this.once(`link ${link}`, () => {
      try {
        return readlinkSync(this.onDisk(link)).replaceAll(path.sep, '/')
      } catch {
        // It lies outside a sparse checkout, so where it leads is unknown.
        return undefined
      }
    })
  }

  private addToFolder(file: string): void {
    const folder = folderOf(file)
    const siblings = this.children.get(folder)
    if (siblings) return void siblings.add(file)
    this.children.set(folder, new Set([file]))
    if (folder) this.addToFolder(folder)
  }
}

/** The root is the empty path. */
export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf('/')))
}

export function baseNameOf(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1)
}

export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.\w+$/, '')
}

/** Whether `file` is `folder` or lies in it. */
export function isBelow(folder: string, file: string): boolean {
  return !folder || file === folder || file.startsWith(`${folder}/`)
}

/** The folder itself, and each above it up to the root. */
export function foldersFrom(folder: string): string[] {
  return folder ? [folder, ...foldersFrom(folderOf(folder))] : ['']
}
