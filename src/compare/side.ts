// One side of a comparison: a tree's set-up, read before any of its hooks has run.
import path from 'node:path'
import type { Config } from '../config/config.js'
import { IGNORE_FILE } from '../config/ignores.js'
import { POLICY_FILE } from '../config/policy-file.js'
import { relativePath } from '../primitives/paths.js'
import { pluginsIn } from '../project/plugin.js'
import { isPackageFile } from '../project/reach/packages.js'
import { isBelow, type Tree } from '../project/tree.js'
import { filesReachedBy, type Item } from './inventory/item.js'
import { itemsOfFiles } from './inventory/of-files.js'
import { remoteStepItems } from './inventory/remote-steps.js'
import { setUpIn, type FileKind, type StepPaths, type SetUp } from './set-up/files.js'

export interface Side extends SetUp {
  /** As the files are written, whatever a CLI makes of them. */
  items: Item[]
  /** Every file of the set-up, with all that its commands reach. */
  paths: Set<string>
}

export function readSide(tree: Tree, given: StepPaths): Side {
  const setUp = setUpIn(tree, given)
  const items = itemsOfFiles(setUp)
  const reached = filesReachedBy(items)
  const { steps, unparsed } = setUp.workflows
  const workflows = [
    ...steps.flatMap(({ files }) => files),
    ...unparsed.map(({ file }) => file),
    ...remoteStepItems(setUp).flatMap(({ at }) => at?.file ?? []),
  ]
  return {
    ...setUp,
    items,
    paths: new Set([...setUp.files.map(({ real }) => real), ...workflows, ...reached]),
  }
}

/** What the step's inputs name inside the repository at `root`. */
export function givenBy({ directory, launch }: Config, root: string): StepPaths {
  const inside = (files: (string | undefined)[]): string[] =>
    files.flatMap((file) => (file ? relativePath(root, file) : [])).filter((file) => !path.isAbsolute(file))
  const ofKind = (kind: FileKind, files: (string | undefined)[]): StepPaths['files'] =>
    inside(files).map((file) => ({ file, kind }))
  const { pluginDirs = [], settings = [], mcpConfigs = [] } = launch ?? {}
  return {
    directory: relativePath(root, directory),
    plugins: inside(pluginDirs.flatMap((folder) => pluginsIn(folder).map((plugin) => plugin.root))),
    files: [
      ...ofKind(
        'policy',
        [POLICY_FILE, IGNORE_FILE].map((name) => path.join(directory, name)),
      ),
      ...ofKind(
        'given settings',
        settings.map(({ file }) => file),
      ),
      ...ofKind(
        'servers',
        mcpConfigs.map(({ file }) => file),
      ),
    ],
  }
}

/** `file` may be a submodule, which belongs to it if one of its files does. */
export function isOfSetUp(file: string, { paths, tree, items }: Side): boolean {
  if (paths.has(file) || (tree.isFolder(file) && [...paths].some((each) => isBelow(file, each)))) return true
  return (
    isPackageFile(file) &&
    items.some(({ command }) => command?.reach.parts.some((part) => part.file === file))
  )
}
