// Reads each package as the project is read, with the CLI's answers for a folder that it was not started in.
import path from 'node:path'
import type { Settings } from '../../checks/facts/load.js'
import type { Package } from '../../checks/facts/packages.js'
import { readClaudeArgs } from '../../config/claude-args.js'
import type { Config } from '../../config/config.js'
import { loadsPlugins, loadsProject, type Launch } from '../../config/launch.js'
import { isObject } from '../../primitives/json.js'
import { openCheckout, type Checkout } from '../../project/checkout.js'
import type { ComponentSet } from '../../project/component-set.js'
import { isInside, realPath } from '../../project/folders.js'
import { commandsOf } from '../../project/hooks.js'
import { importsIn } from '../../project/imports.js'
import { isFile, readJsonFile, type JsonDocument } from '../../project/json-file.js'
import { excluderOf, withoutMemory } from '../../project/memory-excludes.js'
import { memoryIn } from '../../project/memory-files.js'
import { packagesBelow } from '../../project/packages.js'
import { unreadyScripts } from '../../project/scripts.js'
import { serversInFile } from '../../project/servers.js'
import { settingsPaths } from '../../project/settings-files.js'
import type { Program } from '../claude/command.js'
import type { SettingsAnswer } from '../claude/settings-probe.js'
import type { Inspection } from './inspection.js'
import { askAboutSettings, settingsFrom, sourceOf } from './package-settings.js'
import { readRepo } from './read-repo.js'

/** The CLI follows imports this far. */
const MOST_HOPS = 5

export interface FoundPackages {
  folders: { folder: string; documents: JsonDocument[] }[]
  answerFor(document: JsonDocument): SettingsAnswer | undefined
}

/** It needs nothing of the step's own CLI, and so can work while that starts. */
export async function findPackages(
  cli: Program,
  config: Config,
  launch: Launch,
): Promise<FoundPackages | undefined> {
  if (launch.prompt !== undefined || !loadsProject(launch) || !loadsPlugins(launch)) return undefined
  const checkout = openCheckout(config.workspace, config.directory)
  const folders = packagesBelow(checkout).map((folder) => ({
    folder,
    documents: settingsPaths(folder).flatMap(
      (file) => (isFile(file) && !checkout.isGenerated(file) && readJsonFile(file)) || [],
    ),
  }))
  const answerFor = await askAboutSettings(
    cli,
    folders.flatMap(({ documents }) => documents),
  )
  return { folders, answerFor }
}

export function readPackages({ folders, answerFor }: FoundPackages, inspection: Inspection): Package[] {
  const { config, env, probe } = inspection
  const checkout = openCheckout(config.workspace, config.directory, env.PATH)
  // A file that the project or an earlier package imports is checked there, and not again.
  const seen = new Set(probe.context?.memoryFiles.map(({ path: file }) => realPath(file)))
  return folders.flatMap(({ folder, documents }) =>
    readPackage(startedIn(folder, inspection), documents, answerFor, { checkout, seen }),
  )
}

/** The step's own flags and settings are no part of a package. */
function startedIn(directory: string, inspection: Inspection): Inspection {
  const launch = { args: readClaudeArgs(''), pluginDirs: [], mcpConfigs: [], settings: [], calls: [] }
  return { ...inspection, config: { ...inspection.config, directory }, launch }
}

function readPackage(
  inspection: Inspection,
  documents: JsonDocument[],
  answerFor: FoundPackages['answerFor'],
  { checkout, seen }: { checkout: Checkout; seen: Set<string> },
): Package[] {
  const folder = inspection.config.directory
  const sources = documents.flatMap((document) =>
    isObject(document.value) && !answerFor(document)?.status.errors.length
      ? { source: sourceOf(document), settings: document.value }
      : [],
  )
  const effective = Object.fromEntries(sources.flatMap(({ settings }) => Object.entries(settings)))
  const isExcluded = excluderOf(
    inspection.probe.settings?.effective.claudeMdExcludes,
    effective.claudeMdExcludes,
  )
  const isLeftOut = (file: string): boolean =>
    isExcluded(file) || seen.has(realPath(file)) || checkout.isGenerated(file)
  const { used } = memoryIn(folder, checkout, isExcluded)
  const memoryFiles = withImported(used, checkout, isLeftOut).map((file) => ({
    path: file,
    tokens: 0,
  }))
  const probe = {
    settings: { sources, effective, errors: [] },
    context: { memoryFiles, totalTokens: 0, mcpTools: [], agents: [], skills: undefined },
  }
  const read = withoutMemory(readRepo({ ...inspection, probe }, [], undefined, checkout.directory), isLeftOut)
  for (const { path: file } of memoryFiles) seen.add(realPath(file))

  const answered = documents.flatMap((document) => {
    const answer = answerFor(document)
    return answer ? settingsFrom(answer, document, inspection) : []
  })
  const settings = answered.length > 0 ? answered.reduce(joinSettings) : undefined
  const serverFile = readJsonFile(path.join(folder, '.mcp.json'))
  return read.componentSets.map((each) => {
    const prompts = each.prompts.filter(({ file }) => !checkout.isGenerated(file))
    const components = withScriptsFromRoot({ ...each, prompts }, checkout)
    return {
      folder,
      components,
      settings: documents,
      isUnanswered: answered.length < documents.length,
      servers: serverFile ? serversInFile(serverFile, 'project') : [],
      facts: { repo: { ...read, componentSets: [components] }, settings },
    }
  })
}

function withImported(files: string[], checkout: Checkout, isLeftOut: (file: string) => boolean): string[] {
  const hops = new Map(files.filter((file) => !isLeftOut(file)).map((file) => [file, 1]))
  for (const [file, hop] of hops) {
    for (const { file: imported } of hop < MOST_HOPS && file.endsWith('.md')
      ? importsIn(file, checkout)
      : []) {
      if (
        !hops.has(imported) &&
        isInside(checkout.workspace, imported) &&
        isFile(imported) &&
        !isLeftOut(imported)
      )
        hops.set(imported, hop + 1)
    }
  }
  return [...hops.keys()]
}

/** A package's skills also load in a session at the root, so their hooks may name a script from there. */
function withScriptsFromRoot(components: ComponentSet, checkout: Checkout): ComponentSet {
  const isInPrompt = ({ at }: ComponentSet['scripts'][number]): boolean => at?.file.endsWith('.md') ?? false
  if (!components.scripts.some(isInPrompt)) return components
  const fromRoot = unreadyScripts(
    commandsOf(components.hooks),
    { root: checkout.directory, kind: 'project' },
    checkout,
  )
  const scripts = components.scripts.filter(
    (own) =>
      !isInPrompt(own) ||
      fromRoot.some(({ script, at }) => script === own.script && at?.file === own.at?.file),
  )
  return { ...components, scripts }
}

function joinSettings(first: Settings, second: Settings): Settings {
  const names = Object.keys(first) as (keyof Settings)[]
  return { ...first, ...Object.fromEntries(names.map((name) => [name, [...first[name], ...second[name]]])) }
}
