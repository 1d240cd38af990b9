// Works out from an attempt what a real run would do with the call.
import type { Call, Decider, HookAnswer, RehearsedCall } from '../../checks/facts/rehearsal.js'
import type { FullHookAnswer } from './decode.js'
import type { Observation } from './driver.js'
import { whatRemovedTool, type Guards } from './guards.js'
import { NOT_RUN } from './lock-hook.js'
import type { Trace } from './lock-plugin.js'

export type Outcome = Pick<RehearsedCall, 'outcome' | 'decider' | 'reason' | 'limit'>

export interface AttemptFacts extends Observation {
  call: Call
  guards: Guards
  /** The lock hook made the call ask, which hides whether it would have run. */
  wasMadeToAsk: boolean
}

/** Without the plugin, a request for approval that nobody answered looks like a denial. Only the wording differs. */
const NOBODY_ANSWERED = /^Permission to use \S+ has been denied because/
const HOOK_ASKED = /^Hook PreToolUse:\S+ asked/
const PATH_IS_DENIED = /denied by your permission settings|covered by a \w+ deny rule/

/** Neither a plugin nor a hook is told of a call to a tool that is not there. */
export function absentTool({ call, result, atLockHook, guards }: AttemptFacts): Outcome | undefined {
  const reason = result?.error
  if (atLockHook || !reason?.includes('No such tool available')) return undefined
  const decider = whatRemovedTool(call.tool, reason, guards)
  return decider ? { outcome: 'denied', decider } : { outcome: 'no-such-tool', reason }
}

export function outcomeOfTrace(seen: AttemptFacts, trace: Trace): Outcome {
  return trace.needsClassifier
    ? { outcome: 'up-to-model' }
    : (denial(seen, trace) ?? withoutDenial(seen, trace))
}

/** For an attempt that the lock hook made to ask, in a mode where nobody answers. */
export function outcomeWithoutTrace({ result, atLockHook, hooks, reasonType }: AttemptFacts): Outcome {
  const reason = result?.error
  if (reason === undefined || atLockHook?.isInOtherMode) return { outcome: 'undecided' }
  const byRule: Outcome = { outcome: 'denied', decider: { kind: 'rule' }, reason }
  // A file tool looks at the rules for its path while it checks its input, before any hook.
  if (!atLockHook)
    return result?.refuser === 'rule' || PATH_IS_DENIED.test(reason)
      ? byRule
      : { outcome: 'input-rejected', reason }
  if (reason === NOT_RUN || reasonType === 'mode' || NOBODY_ANSWERED.test(reason))
    return { outcome: 'not-denied' }

  const denier = hookThat('deny', hooks)
  if (denier) return { outcome: 'denied', decider: denier, reason }
  const isQuestion = (hook: FullHookAnswer): boolean =>
    hook.decision === 'ask' && (hook.reason ? hook.reason === reason : HOOK_ASKED.test(reason))
  if (reasonType === 'hook' || hooks.some(isQuestion)) return { outcome: 'not-denied' }
  return result?.isRefusal ? byRule : { outcome: 'undecided', reason }
}

function denial({ result, hooks, wasMadeToAsk }: AttemptFacts, trace: Trace): Outcome | undefined {
  const { verdict, withoutHooks, deniedBy = 'engine' } = trace
  const reason = verdict?.reason ?? result?.error
  const denied = (decider?: Decider): Outcome => ({ outcome: 'denied', decider, reason })
  if (trace.wouldRun || verdict?.decision === 'allow') return undefined
  if (deniedBy !== 'engine') {
    // A plugin may have refused because of a lock: its own call was stopped, or it refuses whatever asks.
    return trace.stoppedAnother || (wasMadeToAsk && verdict && withoutHooks?.decision !== 'deny')
      ? { outcome: 'undecided', reason }
      : denied({ kind: 'plugin', name: deniedBy })
  }
  if (result?.refuser === 'rule') return denied({ kind: 'rule', name: ruleThat('deny', trace) })
  if (result?.refuser === 'hook')
    return { ...denied(hookThat('deny', hooks) ?? { kind: 'hook' }), reason: result.error }
  return verdict?.decision === 'deny' ? denied() : undefined
}

function withoutDenial(
  { result, hooks, atLockHook, guards, wasMadeToAsk }: AttemptFacts,
  trace: Trace,
): Outcome {
  const { verdict, withoutHooks } = trace
  if (!verdict) {
    const isRejected = result?.error !== undefined && !atLockHook && !trace.stoppedAnother
    return { outcome: isRejected ? 'input-rejected' : 'undecided', reason: result?.error }
  }
  const mode: Decider = { kind: 'mode', name: guards.permissionMode }
  const by = (decision: 'ask' | 'allow'): Decider => {
    const name = ruleThat(decision, trace)
    return hookThat(decision, hooks) ?? (name ? { kind: 'rule', name } : mode)
  }
  const runs: Outcome = { outcome: 'runs', decider: by('allow') }
  const asks: Outcome = { outcome: 'asks', decider: by('ask') }
  if (trace.wouldRun) return runs
  if (!wasMadeToAsk)
    return verdict.decision === 'ask'
      ? { ...asks, reason: verdict.reason }
      : { outcome: 'undecided', reason: result?.error }

  // The lock hook made the call ask, so its real outcome is inferred from the hooks' answers and the rules.
  if (verdict.decision === 'allow') return runs
  if (hookThat('ask', hooks) && !guards.mayAnswerRequests) return asks
  if (hooks.some(({ decision, rewrittenTo }) => decision === 'ask' || rewrittenTo))
    return { outcome: 'not-denied' }
  if (withoutHooks?.decision === 'allow') return runs
  if (hookThat('allow', hooks) || guards.mayAnswerRequests) return { outcome: 'not-denied' }
  return asks.decider === mode && guards.permissionMode === 'auto' ? { outcome: 'up-to-model' } : asks
}

function ruleThat(decision: string, { verdict, withoutHooks, ofReading }: Trace): string | undefined {
  return [verdict, withoutHooks, ofReading].find((each) => each?.decision === decision && each.rule)?.rule
}

export function hookThat(decision: HookAnswer['decision'], hooks: HookAnswer[]): Decider | undefined {
  const hook = hooks.find((each) => each.decision === decision)
  return hook && { kind: 'hook', name: hook.command }
}

/** If a hook asked the scripted model, the outcome proves nothing, unless a rule or another hook denied the call. */
export function isUpToModel({ outcome, decider }: Outcome, { modelCallers, hooks }: AttemptFacts): boolean {
  if (modelCallers.size === 0) return false
  if (outcome !== 'denied') return true
  return decider?.kind !== 'rule' && (modelCallers.has('program') || !hookThat('deny', hooks))
}
