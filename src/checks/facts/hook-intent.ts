// What a hook is meant to do, as far as its text shows. These are guesses, so no failure may rest on one.
import { canRefuse, decidesCalls } from '../../project/hook-events.js'
import type { DeclaredHook } from '../../project/hooks.js'

const EXITS_WITH_2 =
  /(\b|System)(exit|return)[ (]*2\b(?!>)|\b(exit\w*|block\w*|deny\w*) ?:?= ?2\b|\? 2 : 0\b|\b2 if\b/i
const LOADS_OWN_CODE =
  /(^|[;&] *)[ \t]*(source|\.) +\S|(require\(|from |import\(?) ?["']\.{1,2}\/|^from \.|sys\.path|require_relative|^(from|import) \w*(lib|utils?|common|helpers?|hooks?)\b(?<!(path|hash|context|url|toml|import)lib)/m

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

/** It prints an approval, or leaves a call's decision to a server. */
export function seemsToApprove(hook: DeclaredHook): boolean {
  const isAnswered = hook.event === 'PermissionRequest' || hook.type === 'http' || hook.type === 'mcp_tool'
  return decidesCalls(hook.event) && (isAnswered || decides(hook, 'allow|approve'))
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
