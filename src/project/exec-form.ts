// With `args`, a hook's command is one program, and no shell reads it.

/** Shell syntax, which cannot work in a command that no shell reads. */
export type ShellHabit = 'command-line' | 'variable' | 'quotes' | 'tilde'

const UNBRACED_ROOT = /^"?(\$CLAUDE_(PROJECT_DIR|PLUGIN_ROOT)\b|\$\{CLAUDE_(PROJECT_DIR|PLUGIN_ROOT):?-)\S*$/

export function shellHabitIn(command: string, args: string[]): ShellHabit | undefined {
  // A path may hold a space, as `C:\Program Files` does.
  if (/^[^\s/\\]+\s+\S|\s[-$|&<>"']/.test(command)) return 'command-line'
  // Of the arguments, only an interpreter's script is checked. Code after `sh -c` is expanded by that shell.
  const hasScript = !command.includes('/') && !args.some((word) => /^-\w*[ce]$|^-Command$/.test(word))
  const script = hasScript ? args.find((word) => !word.startsWith('-')) : undefined
  const paths = script?.includes('/') ? [command, script] : [command]
  if (paths.some((word) => UNBRACED_ROOT.test(word))) return 'variable'
  if (paths.some((word) => /^["']\$\{CLAUDE_/.test(word)) || /^["']/.test(command)) return 'quotes'
  return /^(~|\$HOME|\$\{HOME\})\//.test(command) ? 'tilde' : undefined
}
