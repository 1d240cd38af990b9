// The files that hooks run.
import path from 'node:path'
import type { Checkout } from './checkout.js'
import { isInside } from './folders.js'
import type { DeclaredHook, WrittenHook } from './hooks.js'
import { possibleScripts } from './shell.js'

/** Every hook starts in the project. A plugin's can also name files from `pluginRoot`. */
export function withFiles(hooks: WrittenHook[], checkout: Checkout, pluginRoot?: string): DeclaredHook[] {
  return hooks.map((hook) => {
    const { command = '', args } = hook
    const from = (root: string, variable: string, startsThere: boolean): string[] =>
      possibleScripts(command, args, variable, startsThere).map((script) => path.join(root, script.path))
    const files = [
      ...from(checkout.directory, 'CLAUDE_PROJECT_DIR', true),
      ...(pluginRoot ? from(pluginRoot, 'CLAUDE_PLUGIN_ROOT', false) : []),
    ]
    return { ...hook, files: [...new Set(files)].filter((file) => isInside(checkout.workspace, file)) }
  })
}
