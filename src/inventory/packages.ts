import { existsSync } from 'node:fs'
import path from 'node:path'
import type { JsonObject } from '../base/json.js'
import { relativePath } from '../base/paths.js'
import type { Inventory } from '../compare/inventory.js'
import type { Holder } from '../facts/change.js'
import type { Package } from '../facts/packages.js'
import { hookInventory } from './hooks.js'
import { promptItems } from './prompts.js'
import { serverItem } from './servers.js'
import { settingItems, withoutIdleRules } from './settings.js'
import type { Side } from './side.js'

/** A package whose whole folder is gone has lost no guard, since nobody can work there. */
export function packageInventory(each: Package, side: Side): Partial<Inventory> {
  const { folder, owner, servers, facts } = each
  const now = folderInCheckout(each, side)
  if (!existsSync(now)) return {}
  const holder: Holder = { kind: 'package', name: relativePath(side.toCheckout(side.config.workspace), now) }
  const hooks = hookInventory(owner, holder, folder, side)
  // The CLI is asked about many packages' files at once, so what it kept is not this package's alone.
  const files = (facts.settings?.files ?? []).map(({ document }) => ({
    document,
    kept: document.value as JsonObject,
  }))
  return {
    items: [
      ...hooks.items,
      ...withoutIdleRules(settingItems(files, holder, folder, side), facts.settings, side),
      ...promptItems(owner, holder, side, false),
      ...servers.map((server) => ({ ...serverItem(server, side), holder })),
    ],
    unknown: hooks.unknown,
  }
}

function folderInCheckout({ folder, settings, owner }: Package, { toCheckout, renames }: Side): string {
  const same = toCheckout(folder)
  const [file = ''] = [...settings, ...owner.prompts].map((each) => toCheckout(each.file ?? ''))
  const [renamed, inner] = [renames?.get(file), path.sep + path.relative(same, file)]
  return renamed?.endsWith(inner) && !existsSync(same) ? renamed.slice(0, -inner.length) : same
}
