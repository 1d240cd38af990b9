// The plugins that were asked for and did not load, and whether an engineer's Claude Code would have them.
import type { AbsentPlugin, Obstacle } from '../../checks/facts/installs.js'
import type { LoadFacts } from '../../checks/facts/load.js'
import { loadsProject } from '../../config/launch.js'
import type { Marketplace } from '../../project/marketplace.js'
import { parsePluginId } from '../../project/plugin-id.js'
import { marketplacesIn } from '../claude/home.js'
import {
  BUILT_IN_MARKETPLACE,
  declarationOf,
  declaredMarketplaces,
  enabledPlugins,
  OFFICIAL_MARKETPLACE,
  type DeclaredMarketplace,
} from './enabled-plugins.js'
import { pluginsAmongSkills } from './find-plugins.js'
import type { Inspection } from './inspection.js'
import { idsSetTo, type ExaminedPlugin } from './plugins.js'

/** Every engineer's CLI knows these, with no declaration. */
const ALWAYS_KNOWN = [OFFICIAL_MARKETPLACE.key, BUILT_IN_MARKETPLACE, 'skills-dir']

export function missingPlugins(
  inspection: Inspection,
  examined: ExaminedPlugin[],
  shipped: Marketplace | undefined,
): Pick<LoadFacts, 'absentPlugins' | 'uncheckedPlugins'> {
  const { init, config, launch, cli } = inspection
  if (launch.args.rest.includes('--safe-mode')) return { absentPlugins: [], uncheckedPlugins: [] }
  const inputs = config.inputs.plugins.filter((id) => id.includes('@'))
  const switchedOff = idsSetTo(false, inspection)
  const loaded = new Set([...(init.plugins ?? []), ...examined].map(({ id }) => id))
  const places = new Map(enabledPlugins(launch, config.directory).map(({ id, at }) => [id, at]))
  const declared = declaredMarketplaces(launch, config.directory)
  // `check` registers the repository's own marketplace itself, so an engineer's CLI may not have it.
  const added = marketplacesIn(cli.env.CLAUDE_CONFIG_DIR ?? '').filter((name) => name !== shipped?.name)
  const inCheckout = examined.filter(({ origin }) => origin !== 'installed')
  const folders = inCheckout.flatMap(({ entry, folder }) => (entry ? [] : folder.name))
  const entries = inCheckout.flatMap(({ entry }) => entry?.name ?? [])

  const missing = [...new Set([...idsSetTo(true, inspection), ...inputs])].flatMap((id): AbsentPlugin[] => {
    const { name, marketplace } = parsePluginId(id)
    // A plugin folder of the same name replaces the installed plugin.
    if (marketplace === 'builtin' || switchedOff.has(id) || folders.includes(name)) return []
    const obstacle = obstacleTo(id, declared, added, launch.isTrusted ? undefined : shipped)
    const isOwn = marketplace === shipped?.name && places.has(id)
    const isThere = isOwn ? !obstacle && (loaded.has(id) || entries.includes(name)) : loaded.has(id)
    return isThere ? [] : [{ id, isInput: inputs.includes(id), obstacle, at: places.get(id) }]
  })

  // A run needs the plugin. A check judges the repository, which works for those who trust it.
  const isLeftOut = ({ id, isInput, obstacle }: AbsentPlugin): boolean =>
    !launch.prompt &&
    !launch.isTrusted &&
    !isInput &&
    !obstacle &&
    !added.includes(parsePluginId(id).marketplace)
  const amongSkills = loadsProject(launch) && !launch.isTrusted ? pluginsAmongSkills(config.directory) : []
  const unchecked = [...missing.filter(isLeftOut), ...amongSkills].map(({ id }) => id)
  return {
    absentPlugins: missing.filter((plugin) => !isLeftOut(plugin)),
    uncheckedPlugins: [...new Set(unchecked)].filter((id) => !loaded.has(id) && !switchedOff.has(id)),
  }
}

function obstacleTo(
  id: string,
  declared: DeclaredMarketplace[],
  added: string[],
  shipped: Marketplace | undefined,
): Obstacle | undefined {
  const { name, marketplace } = parsePluginId(id)
  const declaration = declarationOf(marketplace, declared)
  const local = declaration?.local
  if (local && !local.manifest) return { kind: 'gone', file: local.file }
  const manifest = local?.manifest ?? (marketplace === shipped?.name ? shipped : undefined)
  if (manifest?.name === undefined) {
    if (declaration || [...ALWAYS_KNOWN, ...added].includes(marketplace)) return undefined
    const names = declared.map(({ key, local }) => local?.manifest?.name ?? key)
    return {
      kind: 'undeclared',
      known: [...names, ...added, shipped?.name ?? [], OFFICIAL_MARKETPLACE.key].flat(),
    }
  }
  if (manifest.name !== marketplace) return { kind: 'renamed', name: manifest.name }
  const listed = manifest.entries.map((entry) => entry.name)
  return listed.includes(name) ? undefined : { kind: 'unlisted', listed }
}
