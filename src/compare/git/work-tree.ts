// The files of a folder as they stand, for a comparison that has no commits.
import { lstatSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { gitIgnores } from '../../project/git-ignores.js'
import { Tree, type Listing } from '../../project/tree.js'

/** A folder that git ignores is left out, except in `.claude`, where a person's own files load too. */
export function workTreeAt(root: string): Tree {
  const listing: Listing = { entries: new Map(), submodules: [] }
  const isIgnored = gitIgnores(root, root)
  const visit = (folder: string): void => {
    for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const file = folder ? `${folder}/${entry.name}` : entry.name
      const whole = path.join(root, file)
      if (entry.name === '.git' && folder) listing.submodules.push(folder)
      if (/^(\.git|node_modules|\.?venv)$/.test(entry.name)) continue
      if (entry.isSymbolicLink()) listing.entries.set(file, { kind: 'link' })
      else if (entry.isFile())
        listing.entries.set(file, { kind: lstatSync(whole).mode & 0o100 ? 'executable' : 'file' })
      else if (entry.isDirectory() && (file.includes('.claude') || !isIgnored(whole + path.sep))) visit(file)
    }
  }
  visit('')
  return new Tree(root, listing)
}
