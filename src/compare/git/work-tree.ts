// The files of a folder as they stand, for a comparison that has no commits.
import { lstatSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { Tree, type Entry } from '../../project/tree.js'

/** `absent` are paths that only the other side has. What git ignores counts too, since a person's own settings load. */
export function workTreeAt(root: string, absent: Iterable<string> = []): Tree {
  const entries = new Map<string, Entry>()
  const visit = (folder: string): void => {
    for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const file = folder ? `${folder}/${entry.name}` : entry.name
      if (/^(\.git|node_modules|\.?venv)$/.test(entry.name)) continue
      if (entry.isDirectory()) visit(file)
      else if (entry.isSymbolicLink()) entries.set(file, { kind: 'link' })
      else if (entry.isFile())
        entries.set(file, { kind: lstatSync(path.join(root, file)).mode & 0o100 ? 'executable' : 'file' })
    }
  }
  visit('')
  return new Tree(root, { entries, submodules: [] }, { absent })
}
