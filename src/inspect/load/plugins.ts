// Compares the plugins that were asked for with those that loaded.
import { existsSync } from 'node:fs'
import type { Plugin } from '../../checks/facts/load.js'
import { entriesOf } from '../../primitives/json.js'
import { realPath } from '../../project/folders.js'
import { PluginFolder } from '../../project/plugin.js'
import type { AskedPlugin } from './asked-plugins.js'
import type { Inspection } from './inspection.js'

export interface ExaminedPlugin extends AskedPlugin {
  state: Plugin['state']
}

export function examinePlugins(asked: AskedPlugin[], inspection: Inspection): ExaminedPlugin[] {
  const loaded = (inspection.init.plugins ?? []).flatMap(({ name, id = name, path: root }) =>
    root ? { id, root: realPath(root) } : [],
  )
  const ids = new Set(loaded.map(({ id }) => id))
  const roots = new Set(loaded.map(({ root }) => root))
  const switchedOff = idsSetTo(false, inspection)
  const examined = asked.map((plugin): ExaminedPlugin => {
    const { id, folder, origin, entry } = plugin
    const isOff = switchedOff.has(id) || (origin === 'in-folder' && folder.fields.defaultEnabled === false)
    const isLoaded = entry ? ids.has(id) : roots.has(folder.root)
    return { ...plugin, state: isLoaded ? 'loaded' : isOff ? 'switched-off' : 'absent' }
  })
  const known = new Set(asked.flatMap(({ id, folder }) => [id, folder.root]))
  const installed = loaded.filter(({ id, root }) => !known.has(id) && !known.has(root))
  return [
    ...examined,
    ...installed.map(({ id, root }): ExaminedPlugin => ({
      id,
      folder: new PluginFolder(root),
      origin: 'installed',
      state: 'loaded',
    })),
  ]
}

export function describePlugin({ folder, ...plugin }: ExaminedPlugin, loadedSkills: string[]): Plugin {
  const { name, root, manifest } = folder
  const monitors = folder.monitors()
  const sections = [...folder.hooks(), ...monitors, ...folder.servers(), ...folder.languageServers()]
  const prefix = `${name}:`
  const skillsOf = (): string[] => [
    ...loadedSkills.flatMap((skill) => (skill.startsWith(prefix) ? skill.slice(prefix.length) : [])),
    ...folder.skillNames(),
  ]
  return {
    ...plugin,
    name,
    root,
    manifest,
    exists: existsSync(root),
    hasComponents: manifest !== undefined || folder.hasComponents,
    isOffByDefault: folder.fields.defaultEnabled === false,
    dependencies: folder.dependencies(),
    documents: [...new Set([...(manifest ? [manifest] : []), ...sections.map(({ document }) => document)])],
    monitors: monitors.filter(({ document }) => !document.syntaxError),
    skills: monitors.length > 0 ? skillsOf().flatMap((skill) => [skill, prefix + skill]) : [],
    missingPaths: folder.missingPaths(),
    emptySkillPaths: folder.emptySkillPaths(),
    misplacedFolders: folder.misplacedFolders(),
  }
}

export function idsSetTo(isOn: boolean, { probe }: Inspection): Set<string> {
  return new Set(
    entriesOf(probe.settings?.effective.enabledPlugins).flatMap(([id, value]) =>
      Boolean(value) === isOn ? id : [],
    ),
  )
}
