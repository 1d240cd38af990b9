// What a hook is meant to do, as far as its text shows. These are guesses, so no failure may rest on one.
import { canRefuse, decidesCalls } from '../../project/hook-events.js'
import type { DeclaredHook } from '../../project/hooks.js'
import { syntaxOf } from '../../project/shell.js'

const EXITS_WITH_2 =
  /(\b|System)(exit|return)[ (]*2\b(?!>)|\b(exit\w*|block\w*|deny\w*) ?:?= ?2\b|\? 2 : 0\b|\b2 if\b/i
const LOADS_OWN_CODE =
  /(^|[;&] *)[ \t]*(source|\.) +\S|(require\(|from |import\(?) ?["']\.{1,2}\/|^from \.|sys\.path|require_relative|^(from|import) \w*(lib|utils?|common|helpers?|hooks?)\b(?<!(path|hash|context|url|toml|import)lib)/m
const OTHER_LANGUAGE = /\.([cm]?[jt]s|py|rb|pl|php)$/
const LEAVES_IT_TO_ANOTHER = /subprocess|child_process|spawn|\bsystem\b|\bexec|\bexit ?\([^01)]|exitCode/
const ONLY_WRITES =
  /^(echo|printf|cat|tee|jq|date|mkdir|touch|logger|true|:|exit|set|read|cd|dirname|basename|test|\[|tr|cut|head|tail|say|afplay|osascript|notify-send)$/

/** Its command, and the scripts that the command runs. */
export function codeOf({ command = '', args = [], scripts }: DeclaredHook): string {
  return [[command, ...args].join(' '), ...scripts.map(({ code }) => code ?? '')].join('\n')
}

/** Nothing is known to be done elsewhere: in a file that it loads, or in one that cannot be read. */
export function isWhollyRead(hook: DeclaredHook): boolean {
  return hook.scripts.every(({ code }) => code !== undefined) && !LOADS_OWN_CODE.test(codeOf(hook))
}

export function exitsWith2(hook: DeclaredHook): boolean {
  return EXITS_WITH_2.test(codeOf(hook))
}

export function printsRefusal(hook: DeclaredHook): boolean {
  return decides(hook, 'deny|block|ask')
}

/** Its text shows that it is meant to refuse something. */
export function isGuard(hook: DeclaredHook): boolean {
  return canRefuse(hook.event) && (exitsWith2(hook) || printsRefusal(hook))
}

/** It is a guard, or leaves the decision to something that cannot be read. One that only logs does not refuse. */
export function mayRefuse(hook: DeclaredHook): boolean {
  if (!canRefuse(hook.event)) return false
  if (hook.command === undefined || hook.entry.onFailure === 'block' || isGuard(hook) || !isWhollyRead(hook))
    return true
  const names = hook.scripts.map(({ file }) => file.split(/[\\/]/).at(-1) ?? file)
  const isOwnScript = (words: string[]): boolean =>
    words.some((word) => names.some((name) => word.endsWith(name)))
  const line = hook.args ? [[hook.command, ...hook.args]] : commandsIn(hook.command)
  return (
    !line.every((words) => isOwnScript(words) || onlyWrites(words)) ||
    hook.scripts.some(({ file, code = '' }) =>
      OTHER_LANGUAGE.test(file) ? LEAVES_IT_TO_ANOTHER.test(code) : !commandsIn(code).every(onlyWrites),
    )
  )
}

/** Making such a hook run could grant a permission. */
export function mayApprove(hook: DeclaredHook): boolean {
  if (!decidesCalls(hook.event)) return false
  if (hook.event === 'PermissionRequest') return true
  const isUnread = hook.scripts.some(({ exists, code }) => exists && code === undefined)
  return isUnread || hook.type === 'http' || hook.type === 'mcp_tool' || decides(hook, 'allow|approve')
}

/** It prints one of these decisions, or has code of its own that is named after one. */
function decides(hook: DeclaredHook, decisions: string): boolean {
  const code = codeOf(hook)
  return (
    (/decision/i.test(code) &&
      new RegExp(`["'](${decisions})\\\\?["']|^[ \\t]*\\w+ (${decisions})\\b`, 'm').test(code)) ||
    (LOADS_OWN_CODE.test(code) && new RegExp(`(\\b|_)(${decisions})\\w*(\\(| ["'$]|$)`, 'm').test(code))
  )
}

function commandsIn(shellText: string): string[][] {
  return syntaxOf(shellText).flatMap((node) =>
    node.type === 'Command' && node.name
      ? [[node.name.value, ...node.args.map((word) => (word.type === 'Word' ? word.value : word.text))]]
      : [],
  )
}

function onlyWrites([program = '']: string[]): boolean {
  return ONLY_WRITES.test(program)
}
