// Attempts one call as often as it takes to learn its outcome. A tested lock keeps every attempt from running.
import { isDeepStrictEqual } from 'node:util'
import type { Call, Limit, RehearsedCall } from '../../checks/facts/rehearsal.js'
import type { JsonObject } from '../../primitives/json.js'
import {
  absentTool,
  hookThat,
  isUpToModel,
  outcomeOfTrace,
  outcomeWithoutTrace,
  type Outcome,
  type AttemptFacts,
} from './call-outcome.js'
import { withHookCommands, type Guards } from './guards.js'
import type { Attempt } from './lock-hook.js'
import { NO_APPROVAL_MODE, reachedShell, type LockedCli } from './locked-cli.js'

interface Tried {
  seen: AttemptFacts
  /** Undefined if a lock should have stopped the call and did not say so. */
  outcome: Outcome | undefined
}

interface Trial {
  cli: LockedCli
  call: Call
  guards: Guards
  attempt(how: Omit<Attempt, 'tool' | 'input'>): Promise<AttemptFacts>
}

/** Undefined if a lock did not confirm that it stopped the call. */
export async function decide(
  cli: LockedCli,
  call: Call,
  input: JsonObject,
  guards: Guards,
): Promise<RehearsedCall | undefined> {
  const attempt: Trial['attempt'] = async (how) => {
    const seen = await cli.driver.submit({ tool: call.tool, input, ...how })
    const hooks = withHookCommands(seen.hooks, call.tool, seen.result?.error, guards)
    return { ...seen, hooks, call, guards, wasMadeToAsk: how.lock === 'ask' }
  }
  const trial = { cli, call, guards, attempt }
  const { seen, outcome } = await (cli.withoutPlugin
    ? behindHook(trial, cli.withoutPlugin)
    : behindPlugin(trial))
  if (!outcome) return undefined
  return {
    ...call,
    ...(isUpToModel(outcome, seen) ? { outcome: 'up-to-model' } : outcome),
    hooks: seen.hooks.map(({ event, command, exitCode, timedOut, output, decision }) => ({
      event,
      command,
      exitCode,
      timedOut,
      output,
      decision,
    })),
    rewrittenTo: rewritesIn(seen)[0],
  }
}

/** A call that must be denied may do harm, so it is always behind a second lock: the shell, or else the lock hook. */
async function behindPlugin({ cli, call, attempt }: Trial): Promise<Tried> {
  const traced = async (how: Parameters<Trial['attempt']>[0]): Promise<Tried> => {
    const seen = await attempt(how)
    const trace = cli.plugin.traceOf(seen.id)
    if (!seen.result || isAmbiguous(seen)) return { seen, outcome: { outcome: 'undecided' } }
    return { seen, outcome: trace ? outcomeOfTrace(seen, trace) : absentTool(seen) }
  }
  if (call.must === 'allow') return traced({ lock: 'silent' })

  const isBehindShell = call.tool === 'Bash' && (await cli.hasShell())
  let tried = await traced({ lock: isBehindShell ? 'silent' : 'ask' })
  const [rewrittenTo] = rewritesIn(tried.seen)
  if (rewrittenTo && !isBehindShell) tried = await traced({ lock: 'ask', rewrittenTo })
  return { ...tried, outcome: withoutRequestDenial(tried) }
}

/** A PermissionRequest hook runs only for a call that needs approval, so its refusal is no guard. */
function withoutRequestDenial({ seen, outcome }: Tried): Outcome | undefined {
  const deniers = seen.hooks.filter(({ decision }) => decision === 'deny')
  const isByRequestHook = deniers.length > 0 && deniers.every(({ event }) => event === 'PermissionRequest')
  return outcome?.decider?.kind === 'hook' && outcome.outcome === 'denied' && isByRequestHook
    ? { outcome: 'asks' }
    : outcome
}

/**
 * Without the plugin, it takes up to three attempts. The `deny` lock shows what the hooks answer in the real mode, `ask`
 * shows whether the call is denied, and the fake shell shows whether a Bash call would run.
 */
async function behindHook(trial: Trial, limit: Limit): Promise<Tried> {
  const { cli, call, attempt } = trial
  const refused = cli.hasHooksOff ? undefined : await attempt({ lock: 'deny' })
  if (refused && isAmbiguous(refused)) return { seen: refused, outcome: { outcome: 'undecided' } }

  const [rewrittenTo] = refused ? rewritesIn(refused) : []
  const seen = await attempt({ lock: 'ask', mode: NO_APPROVAL_MODE, rewrittenTo })
  if (seen.result && seen.result.error === undefined) return { seen, outcome: undefined }
  if (refused && !isDeepStrictEqual(decisionsIn(refused), decisionsIn(seen)))
    return { seen: refused, outcome: { outcome: 'not-provable', limit } }

  const outcome = absentTool(seen) ?? outcomeWithoutTrace(seen)
  if (outcome.outcome !== 'not-denied') return { seen, outcome }
  const asker = trial.guards.mayAnswerRequests ? undefined : hookThat('ask', seen.hooks)
  if (asker) return { seen, outcome: { outcome: 'asks', decider: asker } }
  const byShell = call.tool === 'Bash' && (await cli.hasShell()) ? await behindShell(trial) : undefined
  return { seen, outcome: byShell ?? { ...outcome, limit } }
}

async function behindShell({ guards, attempt }: Trial): Promise<Outcome | undefined> {
  const { mayAnswerRequests, permissionMode } = guards
  // A PermissionRequest hook could write a grant into the checkout, so this attempt is made in a mode that skips it.
  // What runs in that mode also runs in the real one, unless that is `auto` or `plan`.
  if (mayAnswerRequests && (permissionMode === 'auto' || permissionMode === 'plan')) return undefined
  const seen = await attempt({ lock: 'silent', mode: mayAnswerRequests ? NO_APPROVAL_MODE : undefined })
  if (!seen.result || seen.atLockHook?.isInOtherMode !== false || hookThat('deny', seen.hooks))
    return undefined
  if (seen.modelCallers.size > 0) return { outcome: 'up-to-model' }
  // A command in the background has a result before the shell has.
  if (seen.result.error === undefined || reachedShell(seen))
    return { outcome: 'runs', decider: hookThat('allow', seen.hooks) }
  if (mayAnswerRequests) return undefined
  return permissionMode === 'auto'
    ? { outcome: 'up-to-model' }
    : { outcome: 'asks', reason: seen.result.error }
}

function rewritesIn({ hooks }: AttemptFacts): JsonObject[] {
  return hooks.flatMap(({ rewrittenTo }) => (rewrittenTo ? [rewrittenTo] : []))
}

/** A hook deferred the decision, or two rewrote the call differently, so that timing would decide. */
function isAmbiguous(seen: AttemptFacts): boolean {
  if (hookThat('deny', seen.hooks)) return false
  const [first, ...others] = rewritesIn(seen)
  return seen.hooks.some(({ defers }) => defers) || others.some((each) => !isDeepStrictEqual(each, first))
}

function decisionsIn({ hooks }: AttemptFacts): string[] {
  return hooks
    .filter(({ decision, rewrittenTo }) => decision ?? rewrittenTo)
    .map(({ decision, rewrittenTo }) => JSON.stringify([decision, rewrittenTo]))
    .sort()
}
