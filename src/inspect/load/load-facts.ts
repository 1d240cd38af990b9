import type { StepFacts } from '../../checks/facts/facts.js'
import type { LoadFacts, Unanswered } from '../../checks/facts/load.js'
import type { Config } from '../../config/config.js'
import type { Launch } from '../../config/launch.js'
import { excluderOf, withoutMemory } from '../../project/memory-excludes.js'
import { parsePluginId } from '../../project/plugin-id.js'
import type { DeclaredServer } from '../../project/servers.js'
import type { Program } from '../claude/command.js'
import type { DebugLog } from '../claude/debug-log.js'
import { missingPlugins } from './absent-plugins.js'
import { askedPlugins, type AskedPlugin } from './asked-plugins.js'
import { cliWarnings } from './cli-warnings.js'
import { contextParts, offeredBy, promptCommand } from './context.js'
import type { Shipped } from './find-plugins.js'
import type { Inspection } from './inspection.js'
import { findPackages, readPackages, type FoundPackages } from './packages.js'
import { pluginComplaints } from './plugin-complaints.js'
import { describePlugin, examinePlugins } from './plugins.js'
import { readRepo } from './read-repo.js'
import { inspectServers, serversOfPlugins } from './servers.js'
import { settingsAbove } from './settings-above.js'
import { inspectSettings } from './settings.js'
import { validateManifests, validateMarketplace, type Validated } from './validation.js'

/** Turns what the checkout declares and what the CLI says into facts. The validator works while the CLI starts. */
export class LoadInspector {
  private readonly shipped: Shipped
  private readonly asked: AskedPlugin[]
  private readonly validations: Validated[]
  private readonly packages: Promise<FoundPackages | undefined>

  constructor(cli: Program, config: Config, launch: Launch, shipped: Shipped) {
    this.shipped = shipped
    this.asked = askedPlugins(launch.pluginDirs, shipped)
    this.validations = [
      validateManifests(
        cli,
        this.asked.flatMap(({ entry, folder }) => (entry ? [] : folder)),
      ),
      ...(shipped.marketplace ? [validateMarketplace(cli, shipped.marketplace)] : []),
    ]
    this.packages = findPackages(cli, config, launch)
    // A failure is reported by `finish`.
    for (const work of [...this.validations, this.packages]) work.catch(() => {})
  }

  /** The servers of the plugins in the checkout, whose entries may hold secrets. */
  get pluginServers(): DeclaredServer[] {
    return serversOfPlugins(this.asked)
  }

  async finish(
    inspection: Inspection,
    onEntries: (entries: { entry: unknown }[]) => void,
  ): Promise<Partial<StepFacts> & Pick<StepFacts, 'lacks'>> {
    const { cli, init, probe, debug, launch } = inspection
    const plugins = examinePlugins(this.asked, inspection)
    const loaded = plugins.filter(({ state }) => state === 'loaded')
    const installed = plugins.flatMap(({ origin, folder }) => (origin === 'installed' ? folder : []))
    const complaining = Promise.all([
      pluginComplaints(inspection, plugins),
      validateManifests(cli, installed),
      ...this.validations,
    ])
    complaining.catch(() => {})

    const pluginServers = serversOfPlugins(loaded)
    onEntries(pluginServers)
    const isExcluded = excluderOf(probe.settings?.effective.claudeMdExcludes)
    const repo = withoutMemory(readRepo(inspection, plugins, this.shipped.marketplace), isExcluded)
    const described = plugins.map((plugin) => describePlugin(plugin, init.skills ?? []))
    const [{ servers, unreadServerFiles }, packages] = await Promise.all([
      inspectServers(inspection, pluginServers),
      this.packages.then((found) => found && readPackages(found, inspection)),
    ])
    for (const each of packages ?? [])
      onEntries([...each.servers, ...each.settings.map(({ value }) => ({ entry: value }))])
    const settings = probe.settings && inspectSettings(inspection, probe.settings)
    const [listed, ...complaints] = await complaining

    const found = foundNames(this.shipped)
    const overflow = debug.skillOverflow()
    const answers: Record<Unanswered, unknown> = {
      validation: complaints.every(Boolean),
      plugins: listed.isWhole,
      servers: probe.servers,
      settings: probe.settings && !packages?.some(({ isUnanswered }) => isUnanswered),
      log: debug.isComplete,
      cost: probe.usage ?? !launch.prompt,
    }
    return {
      repo,
      effectiveSettings: probe.settings?.effective,
      plugins: described,
      pluginComplaints: [listed.complaints, ...complaints].flatMap((each) => each ?? []),
      ...missingPlugins(inspection, plugins, this.shipped.marketplace),
      isUntrustedRun: launch.prompt !== undefined && !launch.isTrusted,
      servers,
      unreadServerFiles,
      settings,
      settingsAbove: settings && settingsAbove(inspection, settings),
      packages,
      failedStartHooks: failedStartHooks(debug),
      startHookOutputs: debug.startHookOutputs(),
      cliWarnings: cliWarnings(inspection, repo.componentSets, settings?.files ?? []),
      unparsedFrontmatter: debug.unparsedFrontmatter(),
      droppedFields: debug.droppedFields(),
      offered: offeredBy(inspection),
      promptCommand: promptCommand(inspection),
      contextParts: probe.context && contextParts(probe.context, found, servers),
      skillListing: overflow && found.length > 0 ? undefined : { overflow },
      unanswered: Object.entries(answers).flatMap(([name, answer]) => (answer ? [] : (name as Unanswered))),
      lacks: {
        settings: 'this CLI does not report settings',
        offered: 'this CLI does not list its commands',
        contextParts: 'this CLI does not report the size of its context',
        skillListing: 'the plugins that the repository publishes share the list of skills',
      },
    }
  }
}

export function foundNames({ plugins }: Shipped): string[] {
  return plugins.flatMap(({ folder, entry, isInUse }) =>
    isInUse ? [] : [folder.name, ...(entry ? [entry.name] : [])],
  )
}

function failedStartHooks(debug: DebugLog): LoadFacts['failedStartHooks'] {
  return debug.startHookEndings().flatMap(({ command, plugin, ending }) => {
    const status = /status (\d+)/.exec(ending)?.[1]
    return status === '0'
      ? []
      : {
          command,
          plugin: plugin && parsePluginId(plugin).name,
          exitCode: status ? Number(status) : undefined,
        }
  })
}
