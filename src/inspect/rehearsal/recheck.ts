// A hook may answer as it does only because the rehearsal withholds credentials and skips UserPromptSubmit hooks.
// So the calls that reached a hook are rehearsed again with each of these, and the later outcome counts.
import type { Dependency, Rehearsal, RehearsedCall } from '../../checks/facts/rehearsal.js'
import type { Environment } from '../../config/credentials.js'
import { placeholdersFor } from './placeholders.js'
import type { RehearsalTarget } from './target.js'

type Rehearse = (calls: RehearsedCall[], target: RehearsalTarget) => Promise<Rehearsal>

export async function recheck(
  first: Rehearsal,
  target: RehearsalTarget,
  rehearse: Rehearse,
): Promise<Rehearsal> {
  if (first.obstacle || !first.calls.some(reachedHook)) return first
  const placeholders = placeholdersFor(target)
  const names = Object.keys(placeholders)
  let rehearsal = first
  if (names.length > 0) {
    const again = (calls: RehearsedCall[], given: Environment): Promise<Rehearsal> =>
      rehearse(calls, { ...target, placeholders: given })
    rehearsal = await withChanges(rehearsal, { kind: 'variables', names }, (calls) =>
      again(calls, placeholders),
    )
    if (names.length > 1) await narrowVariables(rehearsal, placeholders, again)
  }
  // This comes last, since what these hooks write stays for every later rehearsal.
  if (rehearsal.obstacle || !first.hasSkippedPromptHooks) return rehearsal
  return withChanges(rehearsal, { kind: 'prompt-hook' }, (calls) =>
    rehearse(calls, { ...target, placeholders, runsPromptHooks: true }),
  )
}

function reachedHook({ outcome, decider, hooks }: RehearsedCall): boolean {
  if (outcome === 'denied') return decider?.kind === 'hook' || decider?.kind === 'plugin'
  return hooks.length > 0
}

async function withChanges(
  rehearsal: Rehearsal,
  dependsOn: Dependency,
  rehearse: (calls: RehearsedCall[]) => Promise<Rehearsal>,
): Promise<Rehearsal> {
  const doubtful = rehearsal.calls.filter(reachedHook)
  const { calls: repeated, obstacle } = await rehearse(doubtful)
  const calls = rehearsal.calls.map((call) => {
    const later = repeated[doubtful.indexOf(call)]
    return later && later.outcome !== call.outcome ? { ...later, dependsOn } : call
  })
  return { ...rehearsal, calls, obstacle }
}

/** Where one variable alone changes a call's outcome, the finding names only that one. */
async function narrowVariables(
  { calls, obstacle }: Rehearsal,
  placeholders: Environment,
  rehearse: (calls: RehearsedCall[], given: Environment) => Promise<Rehearsal>,
): Promise<void> {
  let open = obstacle ? [] : calls.filter(({ dependsOn }) => dependsOn)
  for (const [name, value] of Object.entries(placeholders)) {
    if (open.length === 0) return
    const { calls: repeated } = await rehearse(open, { [name]: value })
    const explained = open.filter(({ outcome }, index) => repeated[index]?.outcome === outcome)
    for (const call of explained) call.dependsOn = { kind: 'variables', names: [name] }
    open = open.filter((call) => !explained.includes(call))
  }
}
