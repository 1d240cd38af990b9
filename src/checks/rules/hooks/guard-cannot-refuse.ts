import type { Mistake } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import { codeOf, exitsWith2, isGuard, isWhollyRead, printsRefusal } from '../../facts/hook-intent.js'
import { defineRulePair } from '../rule-pair.js'
import { nameOf } from './naming.js'

const REFUSE =
  'Write the reason to stderr and exit with 2, or print `{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}`.'

export const guardCannotRefuse = defineRulePair({
  name: 'guard-cannot-refuse',
  projectGate: 'hooks',
  level: 'warn',
  doc: 'A hook looks like a guard, but cannot block anything. It runs in the background, its command discards the exit code, it exits with 1 where only 2 blocks, its JSON has the wrong shape, it reads a field that its input lacks, or it is a `prompt` hook whose `model` is an alias. This is judged from its text, so it only warns; `must_deny` gives proof.',
  needs: [],
  *check({ hooks }) {
    for (const hook of hooks) {
      const mistake = inBackground(hook) ?? discardsExitCode(hook) ?? inScript(hook) ?? asksAlias(hook)
      if (!mistake) continue
      const { field = 'command', ...words } = mistake
      yield {
        subject: nameOf(hook),
        detail: hook.event,
        title: `The ${hook.event} guard ${code(nameOf(hook))} cannot refuse`,
        ...words,
        at: hook.placeOf(field),
      }
    }
  },
})

function inBackground(hook: DeclaredHook): (Mistake & { field?: string }) | undefined {
  // With `asyncRewake`, exit code 2 is meant to wake Claude.
  if (!isGuard(hook) || hook.entry.asyncRewake === true) return undefined
  if (hook.entry.async === true)
    return {
      cause: 'with `"async": true` it runs in the background, and Claude Code does not wait for its answer',
      fix: 'Remove `async`.',
      field: 'async',
    }
  return refusesByScriptAlone(hook) && /[^&]&\s*$/.test(hook.command ?? '')
    ? { cause: 'the `&` puts it in the background, so its exit code is lost', fix: 'Remove the `&`.' }
    : undefined
}

function discardsExitCode(hook: DeclaredHook): (Mistake & { field?: string }) | undefined {
  if (hook.event !== 'PreToolUse' || !isGuard(hook) || !refusesByScriptAlone(hook)) return undefined
  const { command = '' } = hook
  const [, ending] = /((\|\||;)\s*(true|:|exit 0)|\|\s*tee\b[^|;&]*)\s*$/.exec(command) ?? []
  // `exec`, `set -e` and `pipefail` each pass the code on.
  if (!ending || /\bexec |\bset -|\$\?|\bexit(?! 0)/.test(command)) return undefined
  return {
    cause: `${code(ending.trim())} turns its exit code 2 into 0`,
    fix: 'End the command with the script. To allow for its absence, write `[ ! -f SCRIPT ] || SCRIPT`.',
  }
}

function asksAlias({ type, entry: { model } }: DeclaredHook): (Mistake & { field?: string }) | undefined {
  if (type !== 'prompt' || typeof model !== 'string' || !/^(haiku|sonnet|opus)$/.test(model)) return undefined
  return {
    cause: `a \`prompt\` hook sends ${code(model)} to the API unchanged, and the API takes no alias`,
    fix: 'Remove `model`, or give a full model id.',
    field: 'model',
  }
}

function refusesByScriptAlone(hook: DeclaredHook): boolean {
  return !hook.args && !printsRefusal(hook) && !exitsWith2({ ...hook, scripts: [] })
}

function inScript(hook: DeclaredHook): (Mistake & { field?: string }) | undefined {
  if (hook.event !== 'PreToolUse' || !isWhollyRead(hook)) return undefined
  const text = codeOf(hook)
  const [, field] =
    /\bjq\b[^|\n]{0,40}?['" ](\.(parameters\.|params\.|input\.|toolInput\.)?(command|file_path))\b/.exec(
      text,
    ) ?? []
  if (field && isGuard(hook) && !text.includes('tool_input'))
    return {
      cause: `it reads ${code(field)}, which its input does not have`,
      fix: `Read ${code(`.tool_input.${field.split('.').at(-1)}`)}.`,
    }
  if (exitsWith2(hook) || hook.entry.onFailure === 'block') return undefined
  const cause = whyNotBlocking(text)
  return cause ? { cause, fix: REFUSE } : undefined
}

function whyNotBlocking(text: string): string | undefined {
  const has = (key: string, value: string): boolean =>
    new RegExp(`\\b${key}\\\\?["']?\\]? ?[:=] ?\\\\?["']${value}\\b`).test(text)
  if (has('decision', 'block')) return undefined
  if (/permissionDecision\b/.test(text)) {
    if (!/["'](deny|ask|block)\\?["']/.test(text)) return undefined
    if (!text.includes('hookSpecificOutput'))
      return '`permissionDecision` counts only inside `hookSpecificOutput`'
    if (!text.includes('hookEventName')) return 'its JSON lacks `hookEventName`, so Claude Code discards it'
    return has('permissionDecision', 'block') && !has('permissionDecision', '(deny|ask)')
      ? '`block` is not a valid `permissionDecision`'
      : undefined
  }
  if (has('decision', 'deny')) return '`deny` is not a valid `decision`'
  // An exit code that is passed on from elsewhere may be 2.
  const onlyExitsWith1 = /\bexit[ (]+1\b/.test(text) && !/\bexit[ (]+[^01\s)]|\bexec |\btrap /.test(text)
  return onlyExitsWith1 && /\b(block(ed|ing)|denied|forbidden|not allowed|refus(ed|ing))\b/i.test(text)
    ? 'it exits with 1, which Claude Code treats as a crash, and the call runs'
    : undefined
}
