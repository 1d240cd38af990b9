import { fileNameOf } from '../../../primitives/paths.js'
import { clip } from '../../../primitives/phrases.js'
import type { DeclaredHook } from '../../../project/hooks.js'

/** What people call a hook: its script's name, or else its command or prompt. */
export function nameOf({ command, args = [], scripts, entry }: DeclaredHook): string {
  return scripts[0]
    ? fileNameOf(scripts[0].file)
    : clip([command ?? entry.prompt, ...args].join(' ').replace(/\s+/g, ' '), 120)
}
