import { existsSync } from 'node:fs'
import path from 'node:path'
import type { Parent } from '../../checks/facts/change.js'
import type { Package } from '../../checks/facts/packages.js'
import type { JsonObject } from '../../primitives/json.js'
import { relativePath } from '../../primitives/paths.js'
import { hookInventory } from './hooks.js'
import type { Inventory } from './item.js'
import { promptItems } from './prompts.js'
import { serverItem } from './servers.js'
import { settingItems, withoutIdleRules } from './settings.js'
import type { Side } from './side.js'

/** A package whose whole folder is gone has lost no guard, since nobody can work there. */
export function packageInventory(each: Package, side: Side): Partial<Inventory> {
  const { folder, components, servers, facts } = each
  const now = folderInCheckout(each, side)
  if (!existsSync(now)) return {}
  const parent: Parent = { kind: 'package', name: relativePath(side.toCheckout(side.config.workspace), now) }
  const hooks = hookInventory(components, parent, folder, side)
  // The CLI is asked about many packages' files at once, so what it kept is not this package's alone.
  const files = (facts.settings?.files ?? []).map(({ document }) => ({
    document,
    kept: document.value as JsonObject,
  }))
  return {
    items: [
      ...hooks.items,
      ...withoutIdleRules(settingItems(files, parent, folder, side), facts.settings, side),
      ...promptItems(components, parent, side, false),
      ...servers.map((server) => ({ ...serverItem(server, side), parent })),
    ],
    unknown: hooks.unknown,
  }
}

function folderInCheckout({ folder, settings, components }: Package, { toCheckout, renames }: Side): string {
  const same = toCheckout(folder)
  const [file = ''] = [...settings, ...components.prompts].map((each) => toCheckout(each.file ?? ''))
  const [renamed, inner] = [renames?.get(file), path.sep + path.relative(same, file)]
  return renamed?.endsWith(inner) && !existsSync(same) ? renamed.slice(0, -inner.length) : same
}
