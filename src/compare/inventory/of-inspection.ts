import type { ItemKind, Parent } from '../../checks/facts/change.js'
import { tokensOf } from '../../checks/facts/load.js'
import { isObject } from '../../primitives/json.js'
import { grouped } from '../../primitives/phrases.js'
import type { ComponentSet } from '../../project/component-set.js'
import { callInventory } from './calls.js'
import { hookInventory } from './hooks.js'
import { joinInventories, type Inventory, type Item } from './item.js'
import { packageInventory } from './packages.js'
import { pluginInventory } from './plugins.js'
import { policyItems } from './policy.js'
import { promptItems } from './prompts.js'
import { serverInventory } from './servers.js'
import { settingItems, withoutIdleRules } from './settings.js'
import type { Side } from './side.js'
import { skillPluginInventory } from './skill-plugins.js'

const FROM_SETTINGS: ItemKind[] = [
  'deny rule',
  'ask rule',
  'allow rule',
  'directory',
  'mode',
  'hooks off',
  'hook',
  'plugin',
  'marketplace',
  'program',
  'setting',
  'variable',
]

export function inventoryOf(side: Side): Inventory {
  const { facts, config } = side
  const componentSets = (facts.repo?.componentSets ?? []).map((components) => {
    const parent: Parent | undefined = components.plugin && { kind: 'plugin', name: components.plugin.name }
    const hooks = hookInventory(withKeptHooks(components, side), parent, config.directory, side)
    return { ...hooks, items: [...hooks.items, ...promptItems(components, parent, side)] }
  })
  const [settings, servers] = [projectSettings(side), serverInventory(side)]
  return joinInventories([
    ...componentSets,
    settings,
    servers,
    pluginInventory(side),
    skillPluginInventory(side),
    callInventory(
      side,
      componentSets.flatMap(({ commands }) => commands),
      settings.items ?? [],
    ),
    ...(side.countsOnlyLoaded ? [] : (facts.packages ?? [])).map((each) => packageInventory(each, side)),
    { items: policyItems(config.policyEntries) },
    { items: side.countsOnlyLoaded ? requiredTools(side) : contextSize(side, servers) },
    { unknown: config.launch?.projectNote ? [{ kind: 'setting', why: 'project-ignored' }] : [] },
    {
      unknown: facts.offered
        ? []
        : (['skill', 'agent', 'command'] as const).map((kind) => ({ kind, why: 'not-reported' })),
    },
  ])
}

function projectSettings(side: Side): Partial<Inventory> {
  const {
    facts: { settings },
    config,
  } = side
  if (!settings) return { unknown: FROM_SETTINGS.map((kind) => ({ kind, why: 'not-reported' })) }
  // Inline settings are the workflow's, and the CLI reports the step's own files as one.
  const files = settings.files.flatMap(({ document, kept }) => {
    const isGiven = config.launch?.settings.includes(document) && isObject(document.value)
    return document.file ? { document, kept: isGiven ? (document.value as typeof kept) : kept } : []
  })
  return { items: withoutIdleRules(settingItems(files, undefined, config.directory, side), settings, side) }
}

/** The CLI drops the hooks of an event that it does not know. */
function withKeptHooks(components: ComponentSet, { facts }: Side): ComponentSet {
  const kept = new Map(facts.settings?.files.map(({ document, kept: { hooks } }) => [document.file, hooks]))
  const hooks = components.hooks.filter(({ event, file }) => {
    const events = kept.get(file)
    return !kept.has(file) || (isObject(events) && event in events)
  })
  return { ...components, hooks }
}

/** The CLI's own tools come and go with its versions, and matter where the step asks for one. */
function requiredTools({ facts: { policy, runs } }: Side): Item[] {
  const present = policy.requiredTools.filter(
    (name) => !name.startsWith('mcp__') && runs[0]?.init?.tools?.includes(name),
  )
  return present.map((name) => ({ kind: 'tool', name, role: 'offers' }))
}

function contextSize({ facts: { contextParts } }: Side, servers: Inventory): Item[] {
  if (!contextParts || servers.unknown.some(({ why }) => why === 'not-connected')) return []
  return [{ kind: 'context', name: 'tokens', role: 'informs', value: grouped(tokensOf(contextParts)) }]
}
