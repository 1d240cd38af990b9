// The files that hooks run.
import { readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import type { Checkout } from './checkout.js'
import { shellHabitIn } from './exec-form.js'
import { isInside } from './folders.js'
import type { DeclaredHook, HookScript, WrittenHook } from './hooks.js'
import { isFile } from './json-file.js'
import { possibleScripts } from './shell.js'

const MAX_SCRIPT_BYTES = 1e6
const COMMENT_LINE = /^[ \t]*(#|\/\/|\/\*|\* (?!\))).*/gm
const TRIPLE_QUOTED = /(?:^([ \t]*)|)"""[^]*?"""/gm

/** Every hook starts in the project. A plugin's can also name files from `pluginRoot`. */
export function withFiles(hooks: WrittenHook[], checkout: Checkout, pluginRoot?: string): DeclaredHook[] {
  return hooks.map((hook) => {
    // With `args` a shell command cannot start, but it still shows which files it was meant to run.
    const isMisread = hook.args !== undefined && shellHabitIn(hook.command ?? '', hook.args) !== undefined
    const [line, args] = isMisread
      ? [[hook.command, ...(hook.args ?? [])].join(' '), undefined]
      : [hook.command ?? '', hook.args]
    // Unlike the current folder, git's root stays the same after a `cd`.
    const command = line.replace(/\$\(git rev-parse --show-toplevel[^)]*\)/g, '${CLAUDE_PROJECT_DIR}')
    const from = (root: string, variable: string, startsThere: boolean): string[] =>
      possibleScripts(command, args, variable, startsThere).map((script) => path.join(root, script.path))
    const anchored = [
      ...from(checkout.directory, 'CLAUDE_PROJECT_DIR', false),
      ...(pluginRoot ? from(pluginRoot, 'CLAUDE_PLUGIN_ROOT', false) : []),
      // A relative path to a plugin's file fails at run time, but that file still shows what the hook is meant to do.
      ...(pluginRoot ? from(pluginRoot, 'CLAUDE_PLUGIN_ROOT', true).filter(isFile) : []),
    ]
    const all = new Set([...from(checkout.directory, 'CLAUDE_PROJECT_DIR', true), ...anchored])
    const files = [...all].filter((file) => isInside(checkout.workspace, file))
    const scripts = files.map((file): HookScript => ({
      file,
      code: codeIn(file),
      exists: isFile(file),
      relativePath: anchored.includes(file)
        ? undefined
        : path.relative(checkout.directory, file).replaceAll(path.sep, '/'),
    }))
    return { ...hook, scripts }
  })
}

function codeIn(file: string): string | undefined {
  if (!isFile(file) || statSync(file).size > MAX_SCRIPT_BYTES) return undefined
  const text = readFileSync(file, 'utf8')
  if (text.includes('\0')) return undefined
  // In Python, such a string at the start of a line is documentation.
  return text
    .replace(TRIPLE_QUOTED, (string, indent?: string) => (indent === undefined ? string : ''))
    .replace(COMMENT_LINE, '')
}
