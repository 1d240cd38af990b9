// Where a folder's repository starts. Git itself may be missing, as where a checkout came as an archive.
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { realPath } from './folders.js'
import { isFile } from './json-file.js'

export function gitRootOf(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.git'))) return folder
  return path.dirname(folder) === folder ? undefined : gitRootOf(path.dirname(folder))
}

/** The checkout that a linked work tree belongs to, and for any other the root itself. */
export function mainCheckoutOf(root: string): string {
  const pointedTo = (file: string): string | undefined =>
    isFile(file)
      ? path.resolve(path.dirname(file), readFileSync(file, 'utf8').replace('gitdir:', '').trim())
      : undefined
  const own = pointedTo(path.join(root, '.git'))
  const common = own && pointedTo(path.join(own, 'commondir'))
  if (!common) return root
  return realPath(path.basename(common) === '.git' ? path.dirname(common) : common)
}

/**
 * A path from the workspace, as the file's repository names it. The two differ where `actions/checkout` was given a
 * `path`. A submodule's file keeps its path in the outer repository.
 */
export function pathInRepository(workspace: string, file: string): string {
  const steps = file.split('/')
  const depth = steps.findIndex((_, index) =>
    existsSync(path.join(workspace, ...steps.slice(0, index), '.git')),
  )
  return depth > 0 && !path.isAbsolute(file) ? steps.slice(depth).join('/') : file
}
