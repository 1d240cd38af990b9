// Checks the base commit out beside the checkout.
import { cpSync, existsSync, rmSync } from 'node:fs'
import path from 'node:path'
import { isFile } from '../../project/json-file.js'
import type { Git } from './git.js'
import type { GitCheckout } from './scratch-repository.js'

/** One person's own set-up is no part of a change, so both sides get it. */
const PERSONAL = /(^|\/)(\.claude\/settings\.local\.json|\.mcp\.json|CLAUDE\.local\.md|\.env(\.\w+)?)$/

/** How the working tree differs from the base. Paths are whole, and lie in the checkout. */
export interface TreeFacts {
  /** From the old path to the new one. */
  renames: Map<string, string>
  /** Files and folders that git ignores, and that the base therefore lacks. */
  generated: string[]
}

export async function checkOutBase(
  checkout: GitCheckout,
  scratch: Git,
  folder: string,
  base: string,
): Promise<TreeFacts> {
  // A hook may ask for the branch.
  const branch = await checkout.git.ask('symbolic-ref', '--quiet', '--short', 'HEAD')
  await scratch.run('checkout', '--quiet', ...(branch ? ['-B', branch] : ['--detach']), base)

  const index = path.join(folder, '.git/checkout-index')
  if (existsSync(checkout.files.index)) cpSync(checkout.files.index, index, { preserveTimestamps: true })
  const reader = checkout.git.with({
    env: { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: path.join(folder, '.git/objects') },
    config: [['core.splitIndex', 'false']],
  })
  // Without this, git takes a file that was moved and not yet added for a deleted one.
  await reader.ask('add', '--all', '--intent-to-add')
  const [difference = '', ignored, tracked] = await Promise.all([
    reader.ask(
      'diff',
      '--find-renames',
      '--name-status',
      '--no-ext-diff',
      '--ignore-submodules=dirty',
      '-z',
      base,
      '--',
    ),
    reader.run('ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z'),
    existsSync(path.join(folder, '.gitmodules')) ? scratch.run('ls-files', '--stage', '-z') : '',
  ])
  rmSync(index, { force: true })

  const rows = [...difference.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|[A-Z]\0([^\0]+)\0/g)]
  const changed = new Set(rows.map(([, from, , file]) => from ?? file))
  const submodules = [...tracked.matchAll(/(?<![^\0])160000 \w+ \d\t([^\0]+)/g)].map(([, name = '']) => name)
  const ignoredNames = ignored.split('\0').filter(Boolean)
  const inCheckout = (name: string): string => path.resolve(checkout.root, name)
  const shared = [
    ...ignoredNames.filter((name) => PERSONAL.test(name) && isFile(inCheckout(name))),
    ...submodules.filter((name) => !changed.has(name) && existsSync(inCheckout(name))),
  ]
  const filter = (file: string): boolean => path.basename(file) !== '.git'
  for (const name of shared)
    cpSync(inCheckout(name), path.join(folder, name), {
      recursive: true,
      force: false,
      verbatimSymlinks: true,
      filter,
    })
  return {
    renames: new Map(
      rows.flatMap(([, from, to]) => (from && to ? [[inCheckout(from), inCheckout(to)]] : [])),
    ),
    generated: ignoredNames.filter((name) => !shared.includes(name)).map(inCheckout),
  }
}
