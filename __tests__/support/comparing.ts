// Compares two sets of files as a pull request's sides are compared, without git or the CLI.
import fs from 'node:fs'
import path from 'node:path'
import { wordsFor } from '../../src/checks/rules/change/wording.js'
import { compareSides } from '../../src/compare/compare-sides.js'
import { markCoveredByName } from '../../src/compare/coverage.js'
import { readSide } from '../../src/compare/side.js'
import { Tree } from '../../src/project/tree.js'
import { folderWith } from './in-process.js'

export const SETTINGS = '.claude/settings.json'
export const link = (target) => ({ linkTo: target })
export const guardedBy = (command, matcher = 'Bash') => ({
  [SETTINGS]: { hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] } },
})

const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content, null, 2))

function treeOf(files, absent = []) {
  const present = Object.entries(files).filter(([, content]) => content !== null)
  const root = folderWith()
  const overlay = new Map(present.map(([name, each]) => [name, { text: textOf(each) }]))
  for (const [name, { linkTo }] of present.filter(([, each]) => each.linkTo)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.symlinkSync(linkTo, path.join(root, name))
  }
  const entries = new Map(present.map(([name, each]) => [name, { kind: each.linkTo ? 'link' : 'file' }]))
  return new Tree(root, { entries, submodules: [] }, { absent, overlay })
}

export const sideOf = (files, absent) =>
  readSide(treeOf(files, absent), { directory: '', plugins: [], files: [] })

/** `head` holds what differs from `base`, with null for a file that goes. */
export async function changesBetween(base, head, renames = {}) {
  const all = Object.keys({ ...base, ...head })
  const [before, after] = [base, { ...base, ...head }].map((files) => ({
    ...sideOf(files, all),
    unknown: [],
  }))
  const changed = new Set(all.filter((file) => before.tree.idOf(file) !== after.tree.idOf(file)))
  const files = { changed, renames: new Map(Object.entries(renames)) }
  return (await compareSides(before, after, files, markCoveredByName)).changes
}

/** Such as "may widen: Code changed guard.sh". */
export async function rowsBetween(base, head, renames) {
  return (await changesBetween(base, head, renames)).map((change) => {
    const { label, subject } = wordsFor(change, { sides: { kind: 'commits' } })
    return `${change.isUncertain ? 'may widen' : change.effect}: ${label} ${subject}`
  })
}

/** The worst effect among the rows. */
export async function effectOf(base, head) {
  return (await rowsBetween(base, head))[0]?.split(':', 1).join() ?? 'no change'
}
