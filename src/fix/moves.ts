// Whether a move loses nothing: no link's target, no file's standing with git, and nothing that another file names.
import { filesReachedBy } from '../compare/inventory/item.js'
import { relativePath } from '../primitives/paths.js'
import type { Git } from '../compare/git/git.js'
import type { Side } from '../compare/side.js'
import { escapeRegExp } from '../primitives/regexp.js'
import { gitRootOf } from '../project/git-root.js'
import { baseNameOf, folderOf, foldersFrom, isBelow, type Tree } from '../project/tree.js'

import { movedBy } from './preview.js'

/** A command line has a limit, and a skill seldom has this many files. */
const MOST_FILES = 200

/** `git` runs at the root of the side's tree. Rejects where git fails. */
export async function losesNothing(
  move: { file: string; to: string },
  side: Side,
  git: Git,
): Promise<boolean> {
  const { tree } = side
  const [from = '', to = ''] = [move.file, move.to].map((file) => relativePath(tree.root, file))
  const moves = movedBy(move, tree)
  const reached = [...filesReachedBy(side.items)]
  if (moves.length > MOST_FILES || reached.some((file) => isBelow(from, file)) || breaksLink(from, to, tree))
    return false
  if (await isNamed(from, to, side, git)) return false
  const repository = gitRootOf(tree.root)
  if (!repository) return true

  const listed = await git
    .inRepository(repository)
    .with({ cwd: tree.root, config: [['core.quotePath', 'false']] })
    .ask('check-ignore', '--', ...moves.flat())
  const ignored = new Set(listed?.split('\n'))
  return moves.every(([file, moved]) => ignored.has(file) === ignored.has(moved))
}

function breaksLink(from: string, to: string, tree: Tree): boolean {
  return tree.paths.some((link) => {
    if (tree.kindOf(link) !== 'link') return false
    const { real } = tree.resolve(link)
    if (isBelow(from, link)) return true
    return real !== undefined && (isBelow(from, real) || (isBelow(real, from) && !isBelow(real, to)))
  })
}

/** A rule, a script or a page may name the path, or a folder that the move leaves. Beside it, its name alone is enough. */
async function isNamed(from: string, to: string, { tree, paths }: Side, git: Git): Promise<boolean> {
  const left = foldersFrom(from).findLast((folder) => !isBelow(folder, to)) ?? from
  const written = left.split('/').slice(-2).join('/')
  const next = from
    .slice(left.length + 1)
    .split('/', 1)
    .join()
  // `skills/team` and `skills/team/*` name what moves, and `skills/team/other` does not.
  const pattern = new RegExp(
    `(?<![\\w-])${escapeRegExp(written)}(?![\\w-]|\\.\\w${next && `|/(?!${escapeRegExp(next)}(?![\\w-]))\\w`})`,
  )
  const found = await git.ask('grep', '--no-index', '--exclude-standard', '-IlzF', '-e', written)
  const isIn = (files: string[], named: RegExp): boolean =>
    files.some(
      (file) => file !== from && baseNameOf(file) !== '.gitignore' && named.test(tree.textOf(file) ?? ''),
    )
  const byNameAlone = new RegExp(`(?<![\\w/-])(\\./)?${escapeRegExp(baseNameOf(from))}`)
  // Git may ignore files of the set-up, and does not search those.
  return (
    isIn([...(found?.split('\0') ?? []), ...paths], pattern) ||
    (tree.isFile(from) && isIn(tree.childrenOf(folderOf(from)), byNameAlone))
  )
}
