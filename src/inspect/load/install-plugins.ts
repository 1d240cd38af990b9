// Brings into the CLI's configuration the plugins that a step names, that a trusted checkout enables, and that it ships.
import type { FailedInstall } from '../../checks/facts/installs.js'
import type { Config } from '../../config/config.js'
import { loadsPlugins, type Launch } from '../../config/launch.js'
import { count } from '../../primitives/phrases.js'
import { parsePluginId } from '../../project/plugin-id.js'
import type { Program } from '../claude/command.js'
import { marketplacesIn, type Home } from '../claude/home.js'
import { addDeclaredMarketplaces, addMarketplace, installPlugin } from '../claude/subcommands.js'
import { askedPlugins } from './asked-plugins.js'
import {
  BUILT_IN_MARKETPLACE,
  declarationOf,
  declaredMarketplaces,
  enabledPlugins,
  NO_MARKETPLACE,
  type DeclaredMarketplace,
  type EnabledPlugin,
} from './enabled-plugins.js'
import { enableShipped, findShipped, NOTHING_SHIPPED, registerShipped, type Shipped } from './find-plugins.js'

export interface PreparedPlugins {
  shipped: Shipped
  failedInstalls: FailedInstall[]
  /** A configuration with the plugins that the step runs with, and without those that it only checks. */
  installedFolder?: string
}

interface Installer {
  cli: Program
  home: Home
  log(line: string): void
}

/** One command at a time: each writes the same settings file. */
export async function preparePlugins(
  installer: Installer,
  { inputs, directory }: Config,
  launch: Launch,
): Promise<PreparedPlugins> {
  const { cli, home, log } = installer
  const failedInstalls: FailedInstall[] = []
  for (const name of inputs.plugin_marketplaces) {
    log(`Adding marketplace ${name}`)
    const complaint = await addMarketplace(cli, name, directory)
    if (complaint) failedInstalls.push({ kind: 'marketplace', name, complaint })
  }

  const found = launch.findsPlugins ? findShipped(directory) : NOTHING_SHIPPED
  const installsEnabled = launch.isTrusted && loadsPlugins(launch)
  const declared = installsEnabled ? declaredMarketplaces(launch, directory) : []
  const enabled = installsEnabled
    ? withoutNamed(enabledPlugins(launch, directory), inputs.plugins, [
        ...launch.pluginDirs,
        ...found.pluginDirs,
      ])
    : []
  const own = ownDeclaration(found, declared)
  const needed = enabled.flatMap(({ marketplace }) => declarationOf(marketplace, declared) ?? [])
  const toAdd = [...new Set([...declared, ...needed])].filter((each) => each !== own)
  failedInstalls.push(...(await addDeclared(installer, toAdd, needed)))

  // A plugin whose marketplace is not there is reported as enabled and absent, with that cause.
  const added = [...marketplacesIn(home.configFolder), BUILT_IN_MARKETPLACE]
  const wanted = enabled.flatMap(({ id, name, marketplace, at }) => {
    if (own && marketplace === found.marketplace?.name) return { id, as: `${name}@${found.key}`, at }
    return added.includes(marketplace) ? { id, as: id, at } : []
  })
  registerShipped(found, directory, home)
  for (const { id, as, at } of [...inputs.plugins.map((id) => ({ id, as: id, at: undefined })), ...wanted]) {
    log(`Installing plugin ${id}`)
    const complaint = await installPlugin(cli, as)
    const isEnabled = !inputs.plugins.includes(id)
    if (complaint)
      failedInstalls.push({ kind: 'plugin', name: id, complaint, declared: isEnabled ? { at } : undefined })
  }

  if (launch.isTrusted) home.trust(directory)
  const hasInstalled = !launch.findsPlugins || wanted.length > 0
  const installedFolder = hasInstalled ? home.copyPluginsTo('installed') : undefined
  const shipped = enableShipped(found, home)
  if (shipped.plugins.length > 0)
    log(`Loading the ${count(shipped.plugins.length, 'plugin')} that this repository ships`)
  return { shipped, failedInstalls, installedFolder }
}

/** A plugin that the step names itself, also as a folder, stands in for the enabled one. */
function withoutNamed(enabled: EnabledPlugin[], ids: string[], pluginDirs: string[]): EnabledPlugin[] {
  const names = [
    ...ids.map((id) => parsePluginId(id).name),
    ...askedPlugins(pluginDirs, NOTHING_SHIPPED).map(({ folder }) => folder.name),
  ]
  return enabled.filter(
    ({ name, marketplace }) => !names.includes(name) && !NO_MARKETPLACE.includes(marketplace),
  )
}

/** A repository may declare its own marketplace by its address. The checkout's copy is then the one to check. */
function ownDeclaration(
  { marketplace, key }: Shipped,
  declared: DeclaredMarketplace[],
): DeclaredMarketplace | undefined {
  const declaration = key && marketplace?.name ? declarationOf(marketplace.name, declared) : undefined
  return !declaration?.local || declaration.local.file === marketplace?.document.file
    ? declaration
    : undefined
}

async function addDeclared(
  { cli, home, log }: Installer,
  marketplaces: DeclaredMarketplace[],
  needed: DeclaredMarketplace[],
): Promise<FailedInstall[]> {
  const added = marketplacesIn(home.configFolder)
  const missing = marketplaces.filter(({ key }) => !added.includes(key))
  if (missing.length === 0) return []
  for (const { key } of missing) log(`Adding marketplace ${key}`)
  const extraKnownMarketplaces = Object.fromEntries(missing.map(({ key, source }) => [key, { source }]))
  const settings = home.write('marketplaces.json', JSON.stringify({ extraKnownMarketplaces }))
  const complaintOf = await addDeclaredMarketplaces(cli, settings)
  return missing.flatMap((marketplace) => {
    const { key: name, at } = marketplace
    const complaint = complaintOf(name)
    const declared = { at, isUnused: !needed.includes(marketplace) }
    return complaint ? { kind: 'marketplace', name, complaint, declared } : []
  })
}
