// Where a repair may write.
import { existsSync, lstatSync, realpathSync } from 'node:fs'
import path from 'node:path'
import type { Config } from '../config/config.js'
import { relativePath } from '../primitives/paths.js'
import { isInside } from '../project/folders.js'

/** What is in these belongs to git or to another project. */
const FOREIGN_FOLDERS = ['.git', 'node_modules']

/** The nearest repository around the working directory, but nothing above the workspace. A patch's paths start here. */
export function checkoutOf({ workspace, directory }: Pick<Config, 'workspace' | 'directory'>): string {
  if (!isInside(workspace, directory)) return directory
  let folder = directory
  while (folder !== workspace && !existsSync(path.join(folder, '.git'))) folder = path.dirname(folder)
  return folder
}

/** Where `file` really is or would be, past every link. Nothing if that is outside the checkout's own files. */
export function ownPath(checkout: string, file: string): string | undefined {
  const real = realPathOf(file)
  if (!isInside(checkout, real)) return undefined
  const steps = relativePath(checkout, real).toLowerCase().split('/')
  return steps.some((step) => FOREIGN_FOLDERS.includes(step)) ? undefined : real
}

/** Throws for a link that leads nowhere. */
function realPathOf(file: string): string {
  if (lstatSync(file, { throwIfNoEntry: false })) return realpathSync(file)
  return path.join(realPathOf(path.dirname(file)), path.basename(file))
}
