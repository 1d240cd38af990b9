// A command that Claude Code starts by itself, with what it can reach and what of it may be shown.
import { posix } from 'node:path'
import { isCode } from '../../project/file-types.js'
import { reachOf, type Reach } from '../../project/reach/reach.js'
import { baseNameOf } from '../../project/tree.js'
import type { Reading } from './reading.js'

const SCRIPT_PATH =
  /(?<![\w/$}.\\'-])(?:("?)\$(\{?)(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)\}?("?)\/|(?<!"))([\w.][\w./-]*)("?)/g
const PLAIN_WORD = /^(["']?[a-z_./][a-z_./-]{0,40}\d?["']?|\d)$/i
const PACKAGE =
  /^(@[\w-]+\/)?[a-z][a-z\d./-]*(@|==|:)(v?\d+(\.\d+)+[\w.-]{0,12}|\d{1,3}|latest|next)$|^@[a-z\d-]+\/[a-z\d-]+$/
const FLAG = /^(--[a-z][a-z-]*|-[a-zA-Z]{1,2})$/
const TAKES_NO_SECRET = /^(-[ymsqi]|--(yes|rm|from|silent|quiet|no-[a-z-]+))$/

export interface Command {
  line: string
  reach: Reach
  /** The first of the repository's scripts that the line names. */
  script?: string
  /** The line with that script's bytes in the place of its path, which stays the same when the script moves. */
  withScript: string
  /** A quoted path from a root variable is 0, an unquoted one 1, and one from the current folder 2. */
  looseness: number
}

/** No shell reads a command that `hasArguments`. `folders` are further places where its paths may start. */
export function commandOf(
  line: string,
  { tree, home }: Reading,
  { hasArguments = false, folders = [] as string[] } = {},
): Command {
  const pluginRoot = home.manifests && home.folder
  const reach = reachOf(
    line,
    [home.directory, ...(pluginRoot === undefined ? [] : [pluginRoot]), ...folders],
    tree,
  )
  const script = reach.files.find(
    (file) => line.includes(baseNameOf(file)) && (isCode(file) || tree.kindOf(file) === 'executable'),
  )
  let looseness = 0
  const withScript = line.replace(SCRIPT_PATH, (whole, ...groups: string[]) => {
    const [opening = '', , variable, closing = '', written = '', end = ''] = groups
    const start = variable === 'CLAUDE_PLUGIN_ROOT' ? pluginRoot : home.directory
    if (!script || !tree.kindOf(script) || start === undefined || posix.join(start, written) !== script)
      return whole
    const bytes = `<${tree.idOf(script)} ${posix.extname(script)}>`
    if (hasArguments || opening !== closing + end) return whole.replace(written, bytes)
    looseness = Math.max(looseness, !variable ? 2 : opening ? 0 : 1)
    return `<${variable ?? 'CLAUDE_PROJECT_DIR'}>${bytes}`
  })
  return { line, reach, script, withScript, looseness }
}

/** A command may hold a secret, so its name is only its first plain words. Empty if it starts with none. */
export function shortCommand(command: string): string {
  const words = command.trim().split(/\s+/)
  const start = Math.max(
    0,
    words.findIndex((word) => !word.includes('=')),
  )
  const shown = words.slice(start, start + 4)
  const end = shown.findIndex((word) => !PLAIN_WORD.test(word))
  const kept = end === -1 ? shown : shown.slice(0, end)
  return kept.length === 0 ? '' : [...kept, ...(start + kept.length < words.length ? ['…'] : [])].join(' ')
}

/** Its programs, flags, scripts and packages, with `…` for whatever could be a secret. */
export function shownCommand(command: string): string {
  const words = command.trim().split(/\s+/)
  const shown = words.map((word, index) => {
    const bare = word.replace(/["']/g, '')
    if (PACKAGE.test(bare) || FLAG.test(bare)) return bare
    if (isCode(bare) && !bare.includes('://')) return /[\w.-]+$/.exec(bare)?.[0] ?? '…'
    const before = words[index - 1] ?? ''
    const mayBeSecret = /^-|[:=]$|bearer|basic/i.test(before) && !TAKES_NO_SECRET.test(before)
    return !mayBeSecret && PLAIN_WORD.test(word) && word === word.toLowerCase() ? bare : '…'
  })
  return shown.join(' ').replace(/…( …)+/g, '…')
}
