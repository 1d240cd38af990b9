// Puts tool calls to a CLI of its own, which decides them and runs none.
import { mkdirSync, mkdtempSync } from 'node:fs'
import path from 'node:path'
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
import { ScriptedModel } from './scripted-model.js'
import { Driver } from './driver.js'
import { startCli } from './start.js'
import { launchOf, type RehearsalTarget } from './target.js'
import { fileToHaveRead, inputFor } from './tool-input.js'

interface Context {
  target: RehearsalTarget
  driver: Driver
  lock: LockPlugin
  /** Filled in call by call, so that a time-out loses nothing. */
  rehearsal: Rehearsal
}

export async function rehearse(
  calls: Call[],
  given: RehearsalTarget,
  halted: AbortSignal,
): Promise<Rehearsal> {
  mkdirSync(given.folder, { recursive: true, mode: 0o700 })
  const target = { ...given, folder: mkdtempSync(path.join(given.folder, 'rehearsal-')) }
  const rehearsal: Rehearsal = {
    calls: calls.map((call) => ({ ...call, fate: 'not-rehearsed', hooks: [] })),
    tools: [],
    absentServers: [],
    isProjectLeftOut: !loadsProject(launchOf(target)),
  }
  // Settings that are not known could name a provider, which nothing would overrule.
  if (!target.settings) return { ...rehearsal, obstacle: { kind: 'lock-not-loaded' } }

  const model = new ScriptedModel()
  const lock = new LockPlugin(target.folder)
  const api = await startScriptedApi((body) => model.answer(body))
  let driver: Driver | undefined
  try {
    // A plugin that loads first has the last word.
    driver = new Driver(startCli(target, api.url, [lock.folder]), model)
    const context = { target, driver, lock, rehearsal }
    const finished = proveAndSubmit(context, model, api.url).then((obstacle) => ({ obstacle }))
    const { obstacle } = (await unlessAborted(halted, finished)) ?? { obstacle: { kind: 'halted' } }
    return structuredClone({ ...rehearsal, obstacle })
  } finally {
    await driver?.close()
    api.close()
  }
}

async function proveAndSubmit(
  context: Context,
  model: ScriptedModel,
  url: string,
): Promise<Obstacle | undefined> {
  const { target, driver, rehearsal } = context
  const probe = await probeLoad(driver.session, model.schema, target.cli.env.MCP_TIMEOUT, SECOND_LOCK)
  if (!driver.init || !probe.settings) return { kind: 'ended', detail: driver.ending }
  rehearsal.tools = driver.init.tools ?? []
  rehearsal.absentServers = (probe.servers ?? [])
    .filter(({ status }) => status !== 'connected')
    .map(({ name }) => name)

  const { ANTHROPIC_BASE_URL: endpoint = url } = Object.fromEntries(entriesOf(probe.settings.effective.env))
  if (endpoint !== url) return { kind: 'other-endpoint' }
  // The CLI takes these in only when a turn starts.
  for (const file of rehearsal.calls.flatMap((call) => fileToHaveRead(call, target.cli.cwd) ?? []))
    await driver.session.request('seed_read_state', file)
  return (await proveLocks(context, probe)) ?? submitAll(context, await guardsOf(context, driver.init, probe))
}

/** `StructuredOutput` does nothing, and is there whichever tools the step has chosen. */
async function proveLocks({ target, driver, lock }: Context, probe: Probe): Promise<Obstacle | undefined> {
  const id = `${ID_PREFIX.harmless}0`
  const { result, metSecondLock } = await driver.submit({ id, name: 'StructuredOutput', input: {} })
  if (lock.traceOf(id)?.wouldRun && result?.error !== undefined && metSecondLock) return undefined

  const switches = ['disableAllHooks', 'allowManagedHooksOnly'].filter(
    (name) => probe.settings?.effective[name],
  )
  const [hooksOff] = [...flagsOf(target, ['--bare', '--safe-mode']), ...switches]
  if (hooksOff) return { kind: 'hooks-off', detail: hooksOff }
  if (driver.init?.pluginErrors.some(({ plugin }) => plugin.startsWith(`${LOCK_PLUGIN}@`)))
    return { kind: 'lock-not-loaded', detail: driver.init.cliVersion }
  return driver.ending === undefined
    ? { kind: 'lock-unproved', detail: result?.error }
    : { kind: 'ended', detail: driver.ending }
}

async function submitAll(
  { target, driver, lock, rehearsal }: Context,
  guards: Guards,
): Promise<Obstacle | undefined> {
  for (const [index, call] of rehearsal.calls.entries()) {
    const id = `${ID_PREFIX[call.must]}${index}`
    const seen = await driver.submit({ id, name: call.tool, input: inputFor(call, target.cli.cwd) })
    if (driver.ending !== undefined) return { kind: 'ended', detail: driver.ending }

    const rehearsed = fateOf(call, seen, lock.traceOf(id), guards)
    if (!rehearsed) return { kind: 'lock-lost', detail: call.text }
    rehearsal.calls[index] = rehearsed
    target.onProgress?.(index + 1, rehearsal.calls.length)
  }
  return undefined
}

async function guardsOf(
  { target, driver }: Context,
  init: Init,
  { servers = [], settings }: Probe,
): Promise<Guards> {
  const serverTools = servers.flatMap(({ name, tools = [] }) =>
    tools.filter(isObject).map((tool) => toolPrefixOf(name) + String(tool.name).replace(/[^\w-]/g, '_')),
  )
  return {
    denyRules: decodeDenyRules(await driver.session.request('list_permission_rules')),
    hooks: decodeHooks(await driver.session.request('get_hooks_listing')),
    toolFlags: [...flagsOf(target, TOOL_FLAGS), ...(settings?.effective.agent ? ['--agent'] : [])],
    knownTools: [...toolNames(init), ...serverTools],
    permissionMode: driver.permissionMode,
  }
}

function flagsOf({ launch }: RehearsalTarget, flags: string[]): string[] {
  return flags.filter((flag) => launch.args.rest.some((word) => flagIn(word) === flag))
}
