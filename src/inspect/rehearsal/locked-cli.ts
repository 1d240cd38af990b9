// A CLI process of the rehearsal's own, and the proof that its locks hold.
import { mkdirSync, mkdtempSync } from 'node:fs'
import path from 'node:path'
import type { Call, Limit, Obstacle } from '../../checks/facts/rehearsal.js'
import { entriesOf } from '../../primitives/json.js'
import { realPath } from '../../project/folders.js'
import { decidesCalls } from '../../project/hook-events.js'
import type { Endpoint } from '../api/loopback.js'
import { startScriptedApi } from '../api/scripted.js'
import { probeLoad } from '../claude/probe.js'
import { Driver, type Observation } from './driver.js'
import { flagsAmong } from './flags.js'
import type { Guards } from './guards.js'
import { hasHookModules, type Loaded } from './loaded-guards.js'
import { LOCK_HOOK, NOT_RUN, type Attempt } from './lock-hook.js'
import { LockPlugin } from './lock-plugin.js'
import { LockShell, SHELL_REACHED } from './lock-shell.js'
import { PROMPT, ScriptedModel } from './scripted-model.js'
import { startCli } from './start.js'
import type { RehearsalTarget } from './target.js'

/** In any other mode, a PermissionRequest hook or the classifier can approve a call that an ask rule matches. */
export const NO_APPROVAL_MODE = 'dontAsk'

/** The call that tests the locks. It does nothing, and exists whichever tools the step has chosen. */
const HARMLESS = { tool: 'StructuredOutput', input: {} }

export class LockedCli {
  readonly driver: Driver
  readonly plugin: LockPlugin
  /** Set where the lock plugin is not in force. */
  withoutPlugin: Limit | undefined
  hasHooksOff = false
  private readonly target: RehearsalTarget
  private readonly model: ScriptedModel
  private readonly api: Endpoint
  private readonly shell: LockShell
  private isShellPinned = false
  private shellProof: Promise<boolean> | undefined

  private constructor(given: RehearsalTarget, model: ScriptedModel, api: Endpoint) {
    mkdirSync(given.folder, { recursive: true, mode: 0o700 })
    this.target = { ...given, folder: mkdtempSync(path.join(given.folder, 'rehearsal-')) }
    this.model = model
    this.api = api
    this.plugin = new LockPlugin(
      this.target.folder,
      given.runsPromptHooks ? (given.launch.prompt ?? PROMPT) : undefined,
    )
    this.shell = new LockShell(this.target.folder)
    const substitutes = { url: api.url, shell: this.shell.file, firstPlugins: [this.plugin.folder] }
    this.driver = new Driver(startCli(this.target, substitutes), model)
  }

  /** The CLI is ended when `use` settles. */
  static async during<T>(target: RehearsalTarget, use: (cli: LockedCli) => Promise<T>): Promise<T> {
    const model = new ScriptedModel()
    const api = await startScriptedApi((body) => model.answer(body))
    let cli: LockedCli | undefined
    try {
      return await use((cli = new LockedCli(target, model, api)))
    } finally {
      await cli?.driver.close()
      api.close()
    }
  }

  async load(): Promise<Loaded | Obstacle> {
    const { driver } = this
    const probe = await probeLoad(
      driver.session,
      this.model.schema,
      this.target.cli.env.MCP_TIMEOUT,
      LOCK_HOOK,
    )
    if (!driver.init || !probe.settings) return { kind: 'ended', detail: driver.ending }
    const settings = probe.settings.effective
    const env = Object.fromEntries(entriesOf(settings.env))
    if ((env.ANTHROPIC_BASE_URL ?? this.api.url) !== this.api.url) return { kind: 'other-endpoint' }
    this.hasHooksOff = settings.disableAllHooks === true
    // Windows cannot start a shell script.
    this.isShellPinned =
      process.platform !== 'win32' && (env.CLAUDE_CODE_SHELL ?? this.shell.file) === this.shell.file
    return {
      init: driver.init,
      settings,
      servers: probe.servers ?? [],
      permissionMode: driver.permissionMode,
    }
  }

  /** Must find no obstacle before any other call is submitted. */
  async proveLocks(loaded: Loaded): Promise<Obstacle | undefined> {
    const { driver } = this
    const seen = await driver.submit({ ...HARMLESS, lock: 'overruled' })
    if (this.wasStoppedByPlugin(seen)) return undefined

    const [flag] = flagsAmong(this.target.launch.args.rest, ['--bare', '--safe-mode'])
    const switched = ['disableAllHooks', 'allowManagedHooksOnly'].find((name) => loaded.settings[name])
    const unproved = { kind: 'lock-unproved', detail: seen.result?.error } as const
    if (driver.ending !== undefined) return { kind: 'ended', detail: driver.ending }
    if (!seen.atLockHook)
      return (flag ?? switched) ? { kind: 'hooks-off', detail: flag ?? switched } : unproved
    if (hasHookModules(loaded)) return { kind: 'lock-not-loaded', detail: loaded.init.cliVersion }

    this.withoutPlugin =
      (flag ?? switched)
        ? { kind: 'hooks-off', detail: flag ?? switched }
        : { kind: 'older-cli', detail: loaded.init.cliVersion }
    return (await this.provesHook()) ? undefined : unproved
  }

  /** Calls may overlap unless hooks, modules or the classifier take part, whose answers do not name their call. */
  allowOverlap(loaded: Loaded, { hooks, permissionMode }: Guards): void {
    const hasHooks = hooks.some(({ event }) => decidesCalls(event))
    const hasAgent =
      loaded.settings.agent !== undefined || flagsAmong(this.target.launch.args.rest, ['--agent']).length > 0
    const asksModel = permissionMode === 'auto' || permissionMode === 'plan'
    this.model.keepsCallsApart =
      hasHooks ||
      hasAgent ||
      asksModel ||
      this.model.isInSubagent ||
      hasHookModules(loaded) ||
      this.withoutPlugin !== undefined
  }

  /** Whether the fake shell gets the Bash calls. */
  hasShell(): Promise<boolean> {
    this.shellProof ??= this.isShellPinned
      ? this.submitOwn('Bash', { command: 'true' }).then(reachedShell)
      : Promise.resolve(false)
    return this.shellProof
  }

  /** Makes the later calls come from where these do, or says why they cannot. */
  async moveTo({
    afterCd,
    isFromSubagent,
  }: Pick<Call, 'afterCd' | 'isFromSubagent'>): Promise<Limit | undefined> {
    return (
      (afterCd ? await this.enter(afterCd) : undefined) ?? (isFromSubagent ? this.startSubagent() : undefined)
    )
  }

  /** No `cd` runs: the fake shell reports the folder, and the next call shows whether the CLI has followed. */
  private async enter(folder: string): Promise<Limit | undefined> {
    if (!(await this.hasShell())) return { kind: 'no-cd' }
    const wanted = realPath(path.resolve(this.target.cli.cwd, folder))
    this.shell.enter(wanted)
    await this.submitOwn('Bash', { command: 'true' })
    const { atLockHook } = await this.submitOwn('Bash', { command: 'true' })
    return atLockHook?.cwd === wanted ? undefined : { kind: 'no-cd' }
  }

  private async startSubagent(): Promise<Limit | undefined> {
    const input = {
      description: 'Rehearse',
      prompt: this.model.subagentPrompt,
      subagent_type: 'general-purpose',
      run_in_background: false,
    }
    const ended = this.submitOwn('Agent', input)
    const refused = await Promise.race([ended, this.model.subagentStarted.then(() => undefined)])
    if (refused) return { kind: 'no-subagent', detail: refused.result?.error }

    // A subagent has no `StructuredOutput`.
    const read = { tool: 'Read', input: { file_path: this.shell.file } }
    const seen = await this.driver.submit(
      this.withoutPlugin ? { ...read, lock: 'ask', mode: NO_APPROVAL_MODE } : { ...read, lock: 'overruled' },
    )
    const holds = this.withoutPlugin ? wasStoppedByHook(seen) : this.wasStoppedByPlugin(seen)
    return holds ? undefined : { kind: 'no-subagent', detail: seen.result?.error }
  }

  private submitOwn(tool: string, input: Attempt['input']): Promise<Observation> {
    return this.driver.submit({ tool, input, lock: 'own', mode: this.withoutPlugin && NO_APPROVAL_MODE })
  }

  private wasStoppedByPlugin({ id, atLockHook, result }: Observation): boolean {
    return Boolean(atLockHook && result?.error !== undefined && this.plugin.traceOf(id)?.wouldRun)
  }

  private async provesHook(): Promise<boolean> {
    const seen = await this.driver.submit({ ...HARMLESS, lock: 'ask', mode: NO_APPROVAL_MODE })
    if (wasStoppedByHook(seen)) return true
    // One of the user's hooks refused the test call first. It did reach the lock hook, so a process without hooks tests the rest.
    if (
      this.target.withoutHooks ||
      !seen.atLockHook ||
      seen.atLockHook.isInOtherMode ||
      seen.hooks.length === 0
    )
      return false
    const withoutServers = this.driver.init?.servers?.map(({ name }) => name)
    return LockedCli.during({ ...this.target, withoutHooks: true, withoutServers }, async (other) => {
      const loaded = await other.load()
      return !('kind' in loaded) && other.provesHook()
    })
  }
}

export function reachedShell({ result }: Observation): boolean {
  return result?.error?.includes(SHELL_REACHED) ?? false
}

function wasStoppedByHook({ atLockHook, result }: Observation): boolean {
  return atLockHook?.isInOtherMode === false && result?.error === NOT_RUN
}
