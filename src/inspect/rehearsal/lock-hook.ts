// The lock that works on every version: a PreToolUse hook that this process answers.
import type { JsonObject } from '../../primitives/json.js'

/** How the hook answers an attempt. The attempt's id begins with the prefix, which tells the lock plugin too. */
export const ID_PREFIX = {
  /** It refuses, and so hides what the rules would say. */
  deny: 'toolu_rehearsal_deny_',
  /** It asks for an approval that nobody can give, which a denial still outranks. */
  ask: 'toolu_rehearsal_ask_',
  /** It asks, and the plugin overrules that, so that only the plugin's last step can stop the call. */
  overruled: 'toolu_rehearsal_overruled_',
  /** It says nothing, and leaves the call to the plugin or the fake shell. */
  silent: 'toolu_rehearsal_silent_',
  /** It approves a call that the rehearsal itself needs, and the plugin lets that through. */
  own: 'toolu_own_',
}
type HookLock = keyof typeof ID_PREFIX

/** One try at a call. */
export interface Attempt {
  tool: string
  input: JsonObject
  lock: HookLock
  /** The permission mode in which to decide it. By default, the session's own. */
  mode?: string
  /** What another hook makes of the input. Asking would discard that, so the answer repeats it. */
  rewrittenTo?: JsonObject
}

export const NOT_RUN = 'This call was only rehearsed.'

/** For `initialize`. */
export const LOCK_HOOK = { PreToolUse: [{ hookCallbackIds: ['lock'] }] }

export function lockAnswer({ lock, rewrittenTo }: Pick<Attempt, 'lock' | 'rewrittenTo'>): object {
  if (lock === 'silent') return {}
  const permissionDecision = { deny: 'deny', ask: 'ask', overruled: 'ask', own: 'allow' }[lock]
  return {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision,
      permissionDecisionReason: NOT_RUN,
      updatedInput: rewrittenTo,
    },
  }
}
