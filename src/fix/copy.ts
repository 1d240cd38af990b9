// A copy of the workspace in which repairs can be made and checked.
import { constants } from 'node:fs'
import fs from 'node:fs/promises'
import path from 'node:path'
import { runCommand, type Program } from '../inspect/claude/command.js'
import { grouped } from '../primitives/phrases.js'
import { isInside } from '../project/folders.js'

const MOST_FILES = 100_000
const MOST_GIGABYTES = 2
const BULKY = /(^|[\\/])(node_modules|\.git[\\/](objects|lfs|modules))$/

/**
 * Folders of dependencies and build output are linked, unless they hold a path that is `needed`. `git` runs in the
 * checkout. Rejects with the reason.
 */
export async function copyWorkspace(from: string, to: string, git: Program, needed: string[]): Promise<void> {
  const listed = await runCommand(git, [
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ])
  const ignored = new Set(
    listed.stdout
      .split('\0')
      .filter(Boolean)
      .map((name) => path.resolve(git.cwd, name)),
  )
  const isLinked = (folder: string): boolean =>
    (BULKY.test(folder) || (ignored.has(folder) && !folder.includes('.claude', from.length))) &&
    !needed.some((file) => isInside(folder, file))
  let [files, bytes] = [0, 0]

  const filter = async (source: string, target: string): Promise<boolean> => {
    git.finished?.throwIfAborted()
    const stats = await fs.lstat(source)
    if (stats.isDirectory() && isLinked(source))
      return fs.symlink(source, target, 'junction').then(() => false)
    if (++files > MOST_FILES || (bytes += stats.size) > MOST_GIGABYTES * 1e9)
      throw new Error(`the checkout has over ${grouped(MOST_FILES)} files or ${MOST_GIGABYTES} GB`)
    return stats.isDirectory() || stats.isFile() || stats.isSymbolicLink()
  }
  await fs.cp(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE, filter })
}
