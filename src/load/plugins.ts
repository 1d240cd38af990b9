import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import { entriesOf } from '../base/json.js'
import type { Program } from '../claude/command.js'
import { installedPluginErrors, validatePlugin, type Remark } from '../claude/subcommands.js'
import type { LoadFacts, PluginFault } from '../gates/load-facts.js'
import { isFile } from '../repo/json-file.js'
import { PluginFolder, pluginsIn } from '../repo/plugin.js'
import type { PluginError } from '../stream/event.js'
import { componentFaults, faultsFromErrors, readComponents } from './plugin-components.js'
import { settingsFiles } from './settings.js'
import type { Survey } from './survey.js'

export interface FoundPlugin {
  name: string
  id?: string
  folder: PluginFolder
}

interface Findings {
  loaded: FoundPlugin[]
  faults: PluginFault[]
  scripts: LoadFacts['pluginScripts']
  wasValidated: boolean
}

/** Validates plugins while the CLI starts, and then compares them with what it loaded. */
export class PluginAudit {
  private readonly cli: Program
  private readonly asked: { folder: PluginFolder; isNamed: boolean }[]
  private readonly installFaults: PluginFault[]
  private readonly validations = new Map<string, Promise<Remark[] | undefined>>()
  private readonly limit = pLimit(availableParallelism())

  constructor(cli: Program, pluginDirs: string[], installFaults: PluginFault[]) {
    this.installFaults = installFaults
    this.cli = cli
    // An archive is the CLI's to unpack, and it reports one that it cannot.
    this.asked = pluginDirs
      .filter((entry) => !(isFile(entry) && /\.zip$/i.test(entry)))
      .flatMap((entry) =>
        pluginsIn(entry).map((folder) => ({ folder, isNamed: folder.root === new PluginFolder(entry).root })),
      )
    for (const { folder } of this.asked) if (existsSync(folder.root)) void this.validate(folder)
  }

  async finish(survey: Survey): Promise<Findings> {
    const { init, config } = survey
    const loaded = (init.plugins ?? []).flatMap(({ name, id, path }) =>
      path ? [{ name, id, folder: new PluginFolder(path) }] : [],
    )
    const roots = new Set(loaded.map(({ folder }) => folder.root))
    const missing = this.asked.filter(
      ({ folder, isNamed }) => !roots.has(folder.root) && !isOff(folder, isNamed, survey),
    )
    const examined = [
      ...loaded,
      ...missing.map(({ folder }) => ({ name: folder.name, id: `${folder.name}@inline`, folder })),
    ]

    const [listed, ...reports] = await Promise.all([
      config.inputs.plugins.length > 0 || loaded.some(({ id }) => !id?.endsWith('@inline'))
        ? installedPluginErrors(this.cli)
        : [],
      ...examined.map(async (plugin) => {
        const remarks = existsSync(plugin.folder.root) ? await this.validate(plugin.folder) : []
        const { flaws, scripts } = await readComponents(plugin, init.skills ?? [])
        return { remarks, scripts, faults: componentFaults(plugin, remarks ?? [], flaws, survey.debug) }
      }),
    ])
    const faults = [
      ...this.installFaults,
      ...this.folderFaults(missing),
      ...reports.flatMap((report) => report.faults),
    ]
    const errors: PluginError[] = [
      ...init.pluginErrors,
      ...listed.map(({ id, message }) => ({ plugin: id, message })),
    ]
    faults.push(...faultsFromErrors(errors, examined, faults))
    faults.push(...unexplained(missing, faults), ...notInstalled(survey, faults))
    return {
      loaded,
      faults,
      scripts: reports.flatMap((report) => report.scripts),
      wasValidated: reports.every((report) => report.remarks),
    }
  }

  private validate({ root, manifest }: PluginFolder): Promise<Remark[] | undefined> {
    // Given a folder that is a marketplace too, the validator would read that manifest instead.
    const validation =
      this.validations.get(root) ?? this.limit(() => validatePlugin(this.cli, manifest?.file ?? root))
    this.validations.set(root, validation)
    return validation
  }

  private folderFaults(missing: PluginAudit['asked']): PluginFault[] {
    return this.asked.flatMap((asked): PluginFault[] => {
      const { folder, isNamed } = asked
      const plugin = folder.root
      if (!existsSync(folder.root)) return [{ plugin, kind: 'no-folder' }]
      if (folder.manifest) return []
      if (!isNamed) return missing.includes(asked) ? [{ plugin, kind: 'no-manifest' }] : []
      return folder.hasComponents ? [] : [{ plugin, kind: 'empty' }]
    })
  }
}

function isDisabledByUser(id: string, { probe }: Survey): boolean {
  return entriesOf(probe.settings?.effective.enabledPlugins).some(
    ([key, isOn]) => key === id && isOn === false,
  )
}

function isOff(folder: PluginFolder, isNamed: boolean, survey: Survey): boolean {
  return (
    isDisabledByUser(`${folder.name}@inline`, survey) || (!isNamed && folder.fields.defaultEnabled === false)
  )
}

function isExplained(names: string[], faults: PluginFault[]): boolean {
  return faults.some(({ plugin, kind }) => kind !== 'advice' && names.includes(plugin))
}

function unexplained(missing: PluginAudit['asked'], faults: PluginFault[]): PluginFault[] {
  return missing.flatMap(({ folder }) => {
    if (isExplained([folder.name, folder.root], faults)) return []
    const kind = folder.fields.defaultEnabled === false ? 'off-by-default' : 'absent'
    return { plugin: folder.name, kind, at: folder.manifest?.placeOf(['defaultEnabled']) }
  })
}

/** Plugins that `plugins` or `enabledPlugins` names, and that are not there. */
function notInstalled(survey: Survey, faults: PluginFault[]): PluginFault[] {
  const { init, config, probe, launch } = survey
  if (launch.args.rest.includes('--safe-mode') || faults.some(({ kind }) => kind === 'marketplace')) return []
  const enabled = entriesOf(probe.settings?.effective.enabledPlugins).flatMap(([id, isOn]) =>
    isOn ? [id] : [],
  )
  const wanted = new Set([...enabled, ...config.inputs.plugins.filter((id) => id.includes('@'))])
  return [...wanted].flatMap((id) => {
    const [name = id, marketplace] = id.split('@')
    // A folder of the same name stands in for an installed plugin.
    const isLoaded = init.plugins?.some((plugin) => plugin.id === id || plugin.id === `${name}@inline`)
    if (
      isLoaded ||
      marketplace === 'builtin' ||
      isDisabledByUser(id, survey) ||
      isExplained([id, name], faults)
    )
      return []
    const places = settingsFiles(survey).flatMap(({ document, kept }) =>
      entriesOf(kept.enabledPlugins).some(([key]) => key === id)
        ? (document.placeOf(['enabledPlugins', id]) ?? [])
        : [],
    )
    return {
      plugin: id,
      kind: config.inputs.plugins.includes(id) ? 'absent' : 'not-installed',
      at: places.at(-1),
    }
  })
}
