import path from 'node:path'
import { loadsProject } from '../../config/launch.js'
import { groupBy } from '../../primitives/groups.js'
import { openCheckout } from '../../project/checkout.js'
import { readPluginComponents, readProject, type Repo } from '../../project/component-set.js'
import { danglingAmong, namesIn } from '../../project/folders.js'
import { hooksIn, hooksOfSettings } from '../../project/hooks.js'
import { readJsonFile, type JsonDocument } from '../../project/json-file.js'
import { MARKETPLACE_FILE, type Marketplace } from '../../project/marketplace.js'
import { excluderOf } from '../../project/memory-excludes.js'
import { memoryIn } from '../../project/memory-files.js'
import { serversInFile } from '../../project/servers.js'
import { settingsPaths } from '../../project/settings-files.js'
import type { Inspection } from './inspection.js'
import { readMemory } from './memory.js'
import type { ExaminedPlugin } from './plugins.js'
import { takesOnlyGivenServers } from './servers.js'
import { settingsFiles } from './settings.js'

/** Reads what the checkout declares, as far as this CLI was told to load it. For a package, `start` is where sessions start. */
export function readRepo(
  inspection: Inspection,
  plugins: ExaminedPlugin[],
  marketplace: Marketplace | undefined,
  start = inspection.config.directory,
): Repo {
  const { config, launch, probe, env } = inspection
  const { directory, workspace } = config
  const checkout = openCheckout(workspace, directory, env.PATH)
  const isPlain = launch.args.rest.some((flag) => ['--bare', '--safe-mode'].includes(flag))
  const hasProject = loadsProject(launch) && !isPlain
  const inProject = (...names: string[]): string[] =>
    hasProject ? names.map((name) => path.join(directory, name)) : []

  const files = settingsFiles(inspection)
  const hooks = probe.settings?.effective.disableAllHooks
    ? []
    : files.flatMap(({ document }) => hooksOfSettings(document))
  const project = readProject(checkout, hooks, hasProject)
  const byRoot = groupBy(
    plugins.filter(({ state }) => state !== 'switched-off'),
    ({ folder }) => folder.root,
  )
  const pluginComponents = [...byRoot.values()].flatMap(([first, ...others]) =>
    first
      ? readPluginComponents(
          [first.folder, ...others.map(({ folder }) => folder)],
          first.origin === 'found',
          checkout,
        )
      : [],
  )

  const folderMemory = hasProject
    ? memoryIn(
        directory,
        { workspace, directory: start },
        excluderOf(probe.settings?.effective.claudeMdExcludes),
      )
    : { used: [], hidden: [] }
  const loadedMemory = [
    ...project.prompts.flatMap(({ kind, file }) =>
      kind === 'rule file' && file.endsWith('.md') ? file : [],
    ),
    ...(probe.context?.memoryFiles ?? []).map(({ path: file }) => file),
  ]
  const given = new Set(launch.mcpConfigs.map(({ file }) => file))
  const serversIn = (documents: (JsonDocument | undefined)[], isCertain: boolean): Repo['strayServers'] =>
    documents
      .flatMap((document) =>
        document && !given.has(document.file) ? serversInFile(document, 'project') : [],
      )
      .map((server) => ({ ...server, isCertain }))
  return {
    componentSets: [project, ...pluginComponents],
    marketplace,
    isEmpty:
      launch.findsPlugins === true &&
      [namesIn(directory), launch.mcpConfigs, launch.settings, launch.calls].every(
        ({ length }) => length === 0,
      ),
    ...readMemory(folderMemory, loadedMemory, checkout),
    danglingSettings: danglingAmong(inProject('.claude', ...settingsPaths('.'))),
    danglingServerFiles: takesOnlyGivenServers(launch) ? [] : danglingAmong(inProject('.mcp.json')),
    danglingMarketplace: launch.findsPlugins ? danglingAmong(inProject(MARKETPLACE_FILE)) : [],
    strayHooks: inProject('.claude/hooks.json', '.claude/hooks/hooks.json').flatMap((file) => {
      const document = readJsonFile(file)
      return document ? { file, hooks: hooksIn({ document, path: [], value: document.value }) } : []
    }),
    strayServers: [
      ...serversIn(
        [...files.map(({ document }) => document), ...inProject('.claude/.mcp.json').map(readJsonFile)],
        true,
      ),
      // Another step may pass this one with `--mcp-config`.
      ...serversIn(inProject('.claude/mcp.json').map(readJsonFile), false),
    ],
  }
}
