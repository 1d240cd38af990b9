// Gathers what the CLI says of plugins in `init`, `plugin list` and its debug file, and finds each its file.
import { existsSync } from 'node:fs'
import path from 'node:path'
import type { PluginComplaint } from '../../checks/facts/load.js'
import type { Place } from '../../primitives/finding.js'
import { isObject } from '../../primitives/json.js'
import { realPath } from '../../project/folders.js'
import { isFile, locate, stepsOf } from '../../project/json-file.js'
import type { PluginFolder } from '../../project/plugin.js'
import type { PluginError } from '../../transcript/stream/event.js'
import { installedPluginErrors } from '../claude/subcommands.js'
import type { Inspection } from './inspection.js'
import type { ExaminedPlugin } from './plugins.js'
import { validateEach } from './validation.js'

export async function pluginComplaints(
  { cli, init, debug, config }: Inspection,
  plugins: ExaminedPlugin[],
): Promise<{ complaints: PluginComplaint[]; isWhole: boolean }> {
  const byName = new Map(
    plugins.flatMap(({ id, folder }) => namesOf(id, folder).map((name) => [name, folder])),
  )
  const pluginOf = (file: string): PluginFolder | undefined =>
    byName.get(file) ?? (path.dirname(file) === file ? undefined : pluginOf(path.dirname(file)))

  const hasInstalled = config.inputs.plugins.length > 0 || plugins.some(({ id }) => !id.endsWith('@inline'))
  const registered = plugins.flatMap(({ id, origin, state }) =>
    state === 'loaded' && origin !== 'installed' && !id.endsWith('@inline') ? id : [],
  )
  const listed = hasInstalled ? await installedPluginErrors(cli, registered) : []
  const errors: PluginError[] = [...init.pluginErrors, ...(listed ?? [])]
  const loading = errors.map((error): PluginComplaint => {
    const folder = byName.get(error.plugin) ?? byName.get(realPath(error.path ?? ''))
    const isDependency = /dependenc/i.test(`${error.type} ${error.message.slice(0, 20)}`)
    return {
      plugin: folder?.name ?? error.path ?? error.plugin,
      channel: isDependency ? 'dependency' : 'load',
      message: error.message,
      at: folder && placeIn(folder, error, isDependency),
    }
  })
  const logged = debug.brokenPluginFiles().flatMap(({ plugin, file, message }): PluginComplaint[] => {
    const folder = plugin ? byName.get(plugin) : pluginOf(file ?? '')
    if (!folder || (file && !isFile(folder.file(file)))) return []
    const at = file ? locate(folder.file(file)) : placeIn(folder, { message }, false)
    return [{ plugin: folder.name, channel: 'log', message, at }]
  })
  const droppedHooks = debug.droppedPluginHooks().map(({ plugin, key, message }): PluginComplaint => {
    const [, event = ''] = key.split(/[.[]/)
    const section = byName
      .get(plugin)
      ?.hooks()
      .find(({ value }) => JSON.stringify(value)?.includes(`"${event}"`))
    const steps = section && [
      ...section.path,
      ...stepsOf(key).slice(isObject(section.value) && section.value.hooks ? 0 : 1),
    ]
    return { plugin, channel: 'dropped-hook', message, at: steps && section.document.placeOf(steps) }
  })

  const complainedOf = new Set(
    [...loading.filter(({ channel }) => channel === 'load'), ...logged].map(({ plugin }) => plugin),
  )
  const suspects = plugins.filter(
    ({ folder, state }) => existsSync(folder.root) && (state === 'absent' || complainedOf.has(folder.name)),
  )
  const complaints = [
    ...loading,
    ...logged,
    ...droppedHooks,
    ...(await validateEach(
      cli,
      suspects.map(({ folder }) => folder),
    )),
  ]
  return { complaints, isWhole: listed !== undefined }
}

function placeIn(
  folder: PluginFolder,
  { type = '', message }: Omit<PluginError, 'plugin'>,
  isDependency: boolean,
): Place | undefined {
  const sections = [...folder.monitors(), ...folder.servers(), ...folder.languageServers(), ...folder.hooks()]
  const named = sections.find(({ document }) => document.file && message.includes(document.file))
  const about = `${type} ${message.slice(0, 35)}`
  const guessed = /hook/i.test(about)
    ? folder.hooks()[0]
    : /mcp/i.test(about)
      ? folder.servers()[0]
      : undefined
  const isAboutEntry = /conflict|marketplace entry/i.test(message) || !folder.manifest
  const section = named ?? guessed ?? (isAboutEntry ? folder.entry : undefined)
  if (section) return section.document.syntaxError?.at ?? section.document.placeOf(section.path)
  return folder.manifest?.syntaxError?.at ?? folder.manifest?.placeOf(isDependency ? ['dependencies'] : [])
}

/** The CLI names a plugin that failed early by its folder. */
function namesOf(id: string, { name, root }: PluginFolder): string[] {
  return id.endsWith('@inline') ? [`${path.basename(root)}@inline`, id, name, root] : [id, name, root]
}
