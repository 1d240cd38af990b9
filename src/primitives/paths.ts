// Paths as people read them. A recording may come from another system, so nothing here asks which one this is.
import { posix } from 'node:path'

/** With forward slashes, from `folder`. A file outside it keeps its whole path. */
export function relativePath(folder: string, file: string): string {
  const [start, whole] = [posix.join(portablePath(folder), '/'), portablePath(file)]
  return `${whole}/`.startsWith(start) ? whole.slice(start.length) : whole
}

export function portablePath(file: string): string {
  const isWindows = /^[a-z]:[\\/]/i.test(file) || !file.includes('/')
  const slashed = isWindows ? file.replaceAll('\\', '/') : file
  return posix.normalize(slashed.replace(/^[a-z]:\//, (drive) => drive.toUpperCase()))
}

export function fileNameOf(file: string): string {
  return file.replace(/^.*[\\/]/s, '')
}
