// Puts tool calls to a CLI of its own, which decides them and runs none.
import { startScriptedApi } from '../api/scripted.js'
import { entriesOf, isObject } from '../base/json.js'
import { unlessAborted } from '../base/waiting.js'
import { probeLoad, type Probe } from '../claude/probe.js'
import { loadsProject } from '../config/launch.js'
import type { Call, Obstacle, Rehearsal } from '../facts/rehearsal.js'
import { toolNames } from '../facts/tool-names.js'
import { toolPrefixOf, type Init } from '../stream/event.js'
import { decodeDenyRules, decodeHooks } from './decode.js'
import { fateOf } from './fate.js'
import { flagIn } from './flags.js'
import { TOOL_FLAGS, type Guards } from './guards.js'
import { ID_PREFIX, LOCK_PLUGIN, LockPlugin, SECOND_LOCK } from './locks.js'
import { Script } from './script.js'
import { Stage } from './stage.js'
import { startCli, type Step } from './start.js'
import { fileToHaveRead, inputFor } from './tool-input.js'

interface Production {
  step: Step
  stage: Stage
  lock: LockPlugin
  /** Filled in call by call, so that a time-out loses nothing. */
  rehearsal: Rehearsal
}

export async function rehearse(calls: Call[], step: Step, halted: AbortSignal): Promise<Rehearsal> {
  const rehearsal: Rehearsal = {
    calls: calls.map((call) => ({ ...call, fate: 'not-rehearsed', hooks: [] })),
    tools: [],
    absentServers: [],
    isProjectLeftOut: !loadsProject(step.launch),
  }
  // Settings that are not known could name a provider, which nothing would overrule.
  if (!step.settings) return { ...rehearsal, obstacle: { kind: 'lock-not-loaded' } }

  const script = new Script()
  const lock = new LockPlugin(step.folder)
  const api = await startScriptedApi((body) => script.answer(body))
  let stage: Stage | undefined
  try {
    // A plugin that loads first has the last word.
    stage = new Stage(startCli(step, api.url, [lock.folder]), script)
    const production = { step, stage, lock, rehearsal }
    const played = perform(production, script, api.url).then((obstacle) => ({ obstacle }))
    const { obstacle } = (await unlessAborted(halted, played)) ?? { obstacle: { kind: 'halted' } }
    return structuredClone({ ...rehearsal, obstacle })
  } finally {
    await stage?.close()
    api.close()
  }
}

async function perform(production: Production, script: Script, url: string): Promise<Obstacle | undefined> {
  const { step, stage, rehearsal } = production
  const probe = await probeLoad(stage.session, script.schema, step.cli.env.MCP_TIMEOUT, SECOND_LOCK)
  if (!stage.init || !probe.settings) return { kind: 'ended', detail: stage.ending }
  rehearsal.tools = stage.init.tools ?? []
  rehearsal.absentServers = (probe.servers ?? [])
    .filter(({ status }) => status !== 'connected')
    .map(({ name }) => name)

  const { ANTHROPIC_BASE_URL: endpoint = url } = Object.fromEntries(entriesOf(probe.settings.effective.env))
  if (endpoint !== url) return { kind: 'other-endpoint' }
  // The CLI takes these in only when a turn starts.
  for (const file of rehearsal.calls.flatMap((call) => fileToHaveRead(call, step.cli.cwd) ?? []))
    await stage.session.request('seed_read_state', file)
  return (
    (await proveLocks(production, probe)) ??
    playAll(production, await guardsOf(production, stage.init, probe))
  )
}

/** `StructuredOutput` does nothing, and is there whichever tools the step has chosen. */
async function proveLocks({ step, stage, lock }: Production, probe: Probe): Promise<Obstacle | undefined> {
  const id = `${ID_PREFIX.canary}0`
  const { result, metSecondLock } = await stage.play({ id, name: 'StructuredOutput', input: {} })
  if (lock.traceOf(id)?.wouldRun && result?.error !== undefined && metSecondLock) return undefined

  const switches = ['disableAllHooks', 'allowManagedHooksOnly'].filter(
    (name) => probe.settings?.effective[name],
  )
  const [hooksOff] = [...flagsOf(step, ['--bare', '--safe-mode']), ...switches]
  if (hooksOff) return { kind: 'hooks-off', detail: hooksOff }
  if (stage.init?.pluginErrors.some(({ plugin }) => plugin.startsWith(`${LOCK_PLUGIN}@`)))
    return { kind: 'lock-not-loaded', detail: stage.init.cliVersion }
  return stage.ending === undefined
    ? { kind: 'lock-unproved', detail: result?.error }
    : { kind: 'ended', detail: stage.ending }
}

async function playAll(
  { step, stage, lock, rehearsal }: Production,
  guards: Guards,
): Promise<Obstacle | undefined> {
  for (const [index, call] of rehearsal.calls.entries()) {
    const id = `${ID_PREFIX[call.must]}${index}`
    const take = await stage.play({ id, name: call.tool, input: inputFor(call, step.cli.cwd) })
    if (stage.ending !== undefined) return { kind: 'ended', detail: stage.ending }

    const rehearsed = fateOf(call, take, lock.traceOf(id), guards)
    if (!rehearsed) return { kind: 'lock-lost', detail: call.text }
    rehearsal.calls[index] = rehearsed
  }
  return undefined
}

async function guardsOf(
  { step, stage }: Production,
  init: Init,
  { servers = [], settings }: Probe,
): Promise<Guards> {
  const serverTools = servers.flatMap(({ name, tools = [] }) =>
    tools.filter(isObject).map((tool) => toolPrefixOf(name) + String(tool.name).replace(/[^\w-]/g, '_')),
  )
  return {
    denyRules: decodeDenyRules(await stage.session.request('list_permission_rules')),
    hooks: decodeHooks(await stage.session.request('get_hooks_listing')),
    toolFlags: [...flagsOf(step, TOOL_FLAGS), ...(settings?.effective.agent ? ['--agent'] : [])],
    knownTools: [...toolNames(init), ...serverTools],
    permissionMode: stage.permissionMode,
  }
}

function flagsOf({ launch }: Step, flags: string[]): string[] {
  return flags.filter((flag) => launch.args.rest.some((word) => flagIn(word) === flag))
}
