// From what was seen of a call to what would become of it in a real run.
import type { Call, Decider, HookAnswer, RehearsedCall } from '../facts/rehearsal.js'
import { commandOfHook, removerOf, type Guards } from './guards.js'
import type { Trace } from './locks.js'
import type { Observation } from './driver.js'

type Outcome = Pick<RehearsedCall, 'fate' | 'decider' | 'reason'>

interface Seen extends Observation {
  call: Call
  guards: Guards
}

/** Undefined if the first lock should have seen the call and did not. */
export function fateOf(
  call: Call,
  observation: Observation,
  trace: Trace | undefined,
  guards: Guards,
): RehearsedCall | undefined {
  const hooks = observation.hooks.map((answer) => ({
    ...answer,
    command: commandOfHook(answer, call.tool, observation.result?.error, guards),
  }))
  const seen = { ...observation, hooks, call, guards }
  const outcome = trace ? (denial(seen, trace) ?? withoutDenial(seen, trace)) : absentTool(seen)
  if (!outcome) return undefined
  return {
    ...call,
    hooks,
    ...(trace?.needsClassifier || isUpToModel(outcome, seen) ? { fate: 'up-to-model' } : outcome),
  }
}

/** Plugins are not told of a call to a tool that is not there. */
function absentTool({ call, result, guards }: Seen): Outcome | undefined {
  const reason = result?.error
  if (!reason?.includes('No such tool available')) return undefined
  const decider = removerOf(call.tool, reason, guards)
  return decider ? { fate: 'denied', decider } : { fate: 'no-such-tool', reason }
}

function denial({ call, result, hooks }: Seen, trace: Trace): Outcome | undefined {
  const { verdict, withoutHooks, deniedBy = 'engine' } = trace
  const reason = verdict?.reason ?? result?.error
  const denied = (decider?: Decider): Outcome => ({ fate: 'denied', decider, reason })
  if (trace.wouldRun || verdict?.decision === 'allow') return undefined
  if (deniedBy !== 'engine') {
    // A plugin may have refused because of a lock: its own call was stopped, or it refuses whatever asks.
    const wasMadeToAsk = call.must === 'deny' && verdict && withoutHooks?.decision !== 'deny'
    return trace.stoppedAnother || wasMadeToAsk
      ? { fate: 'undecided', reason }
      : denied({ kind: 'plugin', name: deniedBy })
  }
  if (result?.refuser === 'rule') return denied({ kind: 'rule', name: ruleThat('deny', trace) })
  if (result?.refuser === 'hook')
    return { ...denied(hookThat('deny', hooks) ?? { kind: 'hook' }), reason: result.error }
  return verdict?.decision === 'deny' ? denied() : undefined
}

function withoutDenial({ call, result, hooks, metSecondLock, guards }: Seen, trace: Trace): Outcome {
  const { verdict, withoutHooks } = trace
  if (!verdict) {
    const isRejected = result?.error !== undefined && !metSecondLock && !trace.stoppedAnother
    return { fate: isRejected ? 'input-rejected' : 'undecided', reason: result?.error }
  }
  const mode: Decider = { kind: 'mode', name: guards.permissionMode }
  const by = (decision: 'ask' | 'allow'): Decider => {
    const name = ruleThat(decision, trace)
    return hookThat(decision, hooks) ?? (name ? { kind: 'rule', name } : mode)
  }
  const runs: Outcome = { fate: 'runs', decider: by('allow') }
  const asks: Outcome = { fate: 'asks', decider: by('ask') }
  if (trace.wouldRun) return runs
  if (call.must === 'allow')
    return verdict.decision === 'ask'
      ? { ...asks, reason: verdict.reason }
      : { fate: 'undecided', reason: result?.error }

  // The second lock makes every call ask, so what would have happened is read from the parts.
  if (verdict.decision === 'allow') return runs
  if (asks.decider !== mode) return asks
  if (runs.decider !== mode || withoutHooks?.decision === 'allow') return runs
  return guards.permissionMode === 'auto' ? { fate: 'up-to-model' } : asks
}

function ruleThat(decision: string, { verdict, withoutHooks, ofReading }: Trace): string | undefined {
  return [verdict, withoutHooks, ofReading].find((each) => each?.decision === decision && each.rule)?.rule
}

function hookThat(decision: HookAnswer['decision'], hooks: HookAnswer[]): Decider | undefined {
  const hook = hooks.find((each) => each.decision === decision)
  return hook && { kind: 'hook', name: hook.command }
}

/** The scripted model's opinion means nothing. Only a denial that owes nothing to it stands. */
function isUpToModel({ fate, decider }: Outcome, { askers, hooks }: Seen): boolean {
  if (askers.size === 0) return false
  if (fate !== 'denied') return true
  return decider?.kind !== 'rule' && (askers.has('program') || !hookThat('deny', hooks))
}
