import { posix } from 'node:path'

/**
 * A path as the repository knows it. A recording may come from another machine, even a Windows one,
 * where the session's own directory stands in for the workspace.
 */
export function pathFrom(workspace: string, directory: string | undefined, file: string): string {
  const [root, start] = [portable(workspace), portable(directory ?? workspace)]
  const given = portable(file)
  const whole = /^([A-Z]:)?\//.test(given) ? given : posix.join(start, given)
  const home = [root, start].map((folder) => posix.join(folder, '/')).find((each) => whole.startsWith(each))
  return home && home !== '/' ? whole.slice(home.length) : whole
}

function portable(file: string): string {
  const isWindows = /^[a-z]:[\\/]/i.test(file) || !file.includes('/')
  const slashed = isWindows ? file.replaceAll('\\', '/') : file
  return posix.normalize(slashed.replace(/^[a-z]:\//, (drive) => drive.toUpperCase()))
}
