// Runs the bundled `check`, and says which files `--fix` changed.
import fs from 'node:fs'
import path from 'node:path'
import { startMessagesApi } from './messages-api.js'
import { realCli, ROOT } from './parts.js'

/** Stands for a file that gained its run bit and kept its text. */
export const EXECUTABLE = Symbol('executable')

const textOf = (value) => (typeof value === 'object' ? JSON.stringify(value, null, 2) : String(value))

/** Objects as `job.write` saves them. */
export const asSaved = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [
      name,
      content === null || content === EXECUTABLE ? content : textOf(content),
    ]),
  )

export async function runCheck(job, flags, { inputs = {}, env } = {}) {
  const given = Object.entries({ path_to_claude_code_executable: realCli(), ...inputs })
    .filter(([name]) => name !== 'mode')
    .map(([name, value]) => `--${name.replaceAll('_', '-')}=${textOf(value)}`)
  const api = await startMessagesApi()
  const args = [path.join(ROOT, 'dist/cli/index.js'), 'check', ...flags, ...given]
  return job.start(process.execPath, args, { ...api.env, ...env }).done.finally(() => api.close())
}

/** Each file's text and run bit, apart from git's own. */
export function filesOf(folder, prefix = '') {
  const entries = fs.readdirSync(path.join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const [name, file] = [prefix + entry.name, path.join(folder, prefix, entry.name)]
    if (entry.isDirectory()) return name === '.git' ? [] : Object.entries(filesOf(folder, `${name}/`))
    const text = entry.isFile() ? fs.readFileSync(file, 'utf8') : `-> ${fs.readlinkSync(file)}`
    return [[name, { text, canRun: Boolean(fs.lstatSync(file).mode & 0o100) }]]
  })
  return Object.fromEntries(entries)
}

export function changesBetween(before, after) {
  const changes = Object.keys({ ...before, ...after }).flatMap((name) => {
    const [old, now] = [before[name], after[name]]
    if (old?.text !== now?.text) return [[name, now?.text ?? null]]
    return old.canRun === now.canRun ? [] : [[name, now.canRun ? EXECUTABLE : 'lost its run bit']]
  })
  return Object.fromEntries(changes)
}
