// Makes a hook's relative paths start at a variable.
import { describeChange, type Repair } from '../../../primitives/repair.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import { syntaxOf } from '../../../project/shell.js'
import { changeFields } from './edits.js'

const CURRENT_FOLDER = /^(\.\/|\$PWD\/|\$\{PWD\}\/|\$\(pwd\)\/)+/

/** How the hook should spell `script`, a path from the folder that `variable` names. */
export function anchoredPath({ args }: DeclaredHook, script: string, variable: string): string {
  if (args) return `\${${variable}}/${script}`
  const root = variable === 'CLAUDE_PROJECT_DIR' ? `"$${variable}"` : `"\${${variable}}"`
  return `${root}/${/^[\w./@+-]+$/.test(script) ? script : `'${script.replaceAll("'", "'\\''")}'`}`
}

/** Every mention changes, so that a test for the script still looks where the script is run. */
export function anchoring(hook: DeclaredHook, script: string, variable: string): Repair | undefined {
  const { command = '', args } = hook
  const anchored = anchoredPath(hook, script, variable)
  const description = describeChange(script, anchored)
  const isScript = (word: string): boolean => word.replace(CURRENT_FOLDER, '') === script
  if (args) {
    const [program, ...rest] = [command, ...args].map((word) => (isScript(word) ? anchored : word))
    return changeFields(hook, description, { command: program, args: rest })
  }
  const nodes = syntaxOf(command)
  if (nodes.some((node) => node.type === 'Command' && node.name?.value === 'cd')) return undefined
  const words = nodes
    .filter(
      (node) =>
        node.type === 'Word' && isScript(node.value) && command.slice(node.pos, node.end) === node.text,
    )
    .sort((a, b) => b.pos - a.pos)
  const correction = words.reduce(
    (text, { pos, end }) => text.slice(0, pos) + anchored + text.slice(end),
    command,
  )
  return changeFields(hook, description, { command: correction })
}
