// Has a separate CLI process decide tool calls. A lock, which is a plugin, a hook or a fake shell, keeps each from running.
import type { Call, Limit, Obstacle, Rehearsal, RehearsedCall } from '../../checks/facts/rehearsal.js'
import { loadsProject } from '../../config/launch.js'
import { unlessAborted } from '../../primitives/waiting.js'
import { decide } from './decide.js'
import { doubtsAbout, withDoubts, worktreeLimit } from './limits.js'
import { guardsOf, hasHookModules } from './loaded-guards.js'
import { LockedCli } from './locked-cli.js'
import { recheck } from './recheck.js'
import { launchOf, type RehearsalTarget } from './target.js'
import { fileToHaveRead, inputFor } from './tool-input.js'

/** The CLI gets slower as its conversation grows. */
const CALLS_PER_PROCESS = 400

/** Calls that one CLI process decides, since they come from the same agent in the same folder. */
interface Group {
  calls: Call[]
  target: RehearsalTarget
  rehearsal: Rehearsal
  record(call: Call, rehearsed: RehearsedCall): void
}

export async function rehearse(
  calls: Call[],
  target: RehearsalTarget,
  halted: AbortSignal,
): Promise<Rehearsal> {
  const first = await rehearseOnce(calls, target, halted)
  return recheck(first, { ...target, onProgress: undefined }, (doubtful, changed) =>
    rehearseOnce(doubtful.map(callOf), changed, halted),
  )
}

function callOf({ text, must, at, tool, argument, afterCd, isFromSubagent }: Call): Call {
  return { text, must, at, tool, argument, afterCd, isFromSubagent }
}

async function rehearseOnce(calls: Call[], target: RehearsalTarget, halted: AbortSignal): Promise<Rehearsal> {
  const rehearsal: Rehearsal = {
    calls: [],
    tools: [],
    absentServers: [],
    isProjectLeftOut: !loadsProject(launchOf(target)),
  }
  // Filled in call by call, so that a time-out loses nothing.
  const decided = new Map<Call, RehearsedCall>()
  const record: Group['record'] = (call, rehearsed) => {
    decided.set(call, rehearsed)
    target.onProgress?.(decided.size, calls.length)
  }
  const worktree = worktreeLimit(target)
  if (worktree) for (const call of calls) record(call, notProvable(call, worktree))
  // Unknown settings might name a real provider, and cannot be overridden without being known.
  else if (!target.settings) rehearsal.obstacle = { kind: 'lock-not-loaded' }

  for (const each of worktree ? [] : inGroups(calls)) {
    const group = { calls: each, target, rehearsal, record }
    rehearsal.obstacle ??= await LockedCli.during(target, async (cli) => {
      const obstacle = await unlessAborted(halted, rehearseGroup(cli, group))
      return halted.aborted && decided.size < calls.length ? { kind: 'halted' } : obstacle
    })
  }
  const unrehearsed = (call: Call): RehearsedCall => ({ ...call, outcome: 'not-rehearsed', hooks: [] })
  return { ...rehearsal, calls: calls.map((call) => decided.get(call) ?? unrehearsed(call)) }
}

function inGroups(calls: Call[]): Call[][] {
  const originOf = ({ afterCd = '', isFromSubagent = false }: Call): string => `${isFromSubagent} ${afterCd}`
  return [...new Set(calls.map(originOf))].flatMap((origin) => {
    const alike = calls.filter((call) => originOf(call) === origin)
    const count = Math.ceil(alike.length / CALLS_PER_PROCESS)
    return Array.from({ length: count }, () => alike.splice(0, CALLS_PER_PROCESS))
  })
}

async function rehearseGroup(cli: LockedCli, group: Group): Promise<Obstacle | undefined> {
  const { calls, target, rehearsal, record } = group
  const { driver } = cli
  const loaded = await cli.load()
  if ('kind' in loaded) return loaded
  rehearsal.tools = loaded.init.tools ?? []
  rehearsal.absentServers = loaded.servers
    .filter(({ status }) => status !== 'connected')
    .map(({ name }) => name)

  // The CLI applies these only when a turn starts, so they come before the first call.
  for (const file of calls.flatMap((call) => fileToHaveRead(call, target.cli.cwd) ?? []))
    await driver.session.request('seed_read_state', file)
  const unproved = await cli.proveLocks(loaded)
  if (unproved) return unproved
  const guards = await guardsOf(driver.session, target, loaded)
  // Only the lock plugin can skip them.
  rehearsal.hasSkippedPromptHooks =
    !cli.withoutPlugin &&
    (hasHookModules(loaded) || guards.hooks.some(({ event }) => event === 'UserPromptSubmit'))
  const doubts = doubtsAbout(target, loaded.init)
  const limit = await cli.moveTo(calls[0] ?? {})
  cli.allowOverlap(loaded, guards)

  let obstacle: Obstacle | undefined
  const rehearseOne = async (call: Call): Promise<void> => {
    if (limit) return record(call, notProvable(call, limit))
    const rehearsed = await decide(cli, call, inputFor(call, target.cli.cwd), guards)
    if (driver.ending !== undefined) obstacle ??= { kind: 'ended', detail: driver.ending }
    else if (rehearsed) record(call, withDoubts(rehearsed, doubts))
    else {
      obstacle = { kind: 'lock-lost', detail: call.text }
      await driver.close()
    }
  }
  await Promise.all(calls.map(rehearseOne))
  return obstacle
}

function notProvable(call: Call, limit: Limit): RehearsedCall {
  return { ...call, outcome: 'not-provable', limit, hooks: [] }
}
