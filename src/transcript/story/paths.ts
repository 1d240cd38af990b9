import { posix } from 'node:path'
import { portablePath, relativePath } from '../../primitives/paths.js'

/**
 * A path as the repository knows it. A recording may come from another machine, even a Windows one,
 * where the session's own directory stands in for the workspace.
 */
export function pathFrom(workspace: string, directory: string | undefined, file: string): string {
  const start = portablePath(directory ?? workspace)
  const given = portablePath(file)
  const whole = /^([A-Z]:)?\//.test(given) ? given : posix.join(start, given)
  const home = [workspace, start].find((folder) => relativePath(folder, whole) !== whole)
  return home && home !== '/' ? relativePath(home, whole) : whole
}
