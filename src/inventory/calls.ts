import type { Inventory } from '../compare/inventory.js'
import { rehearsedCalls } from '../facts/facts.js'
import type { Fate, RehearsedCall } from '../facts/rehearsal.js'
import type { Side } from './side.js'

/** Without the tool, no call of it gets through. */
const RANKS: Partial<Record<Fate, number>> = {
  denied: 0,
  'no-such-tool': 0,
  asks: 1,
  'not-denied': 1,
  runs: 2,
}
const LACKS_A_FILE = /no such file|not found|cannot find (module|package)|ModuleNotFound|can't open/i

/**
 * `hasUnbuiltGuard` says that a guard of this side lacks a build or a package that it has in the checkout. It is
 * undefined for the checkout itself, whose broken guards are broken indeed.
 */
export function callInventory({ facts }: Side, hasUnbuiltGuard: boolean | undefined): Inventory {
  const inventory: Inventory = { items: [], unknown: [] }
  const lacksServer =
    facts.heldServers?.length ||
    facts.servers?.some(({ status }) => !['connected', 'disabled'].includes(status))
  for (const call of rehearsedCalls(facts)) {
    const { text: name, fate, decider, must } = call
    const isServerDown = fate === 'no-such-tool' && call.tool.startsWith('mcp__') && lacksServer
    const isDoubtful =
      hasUnbuiltGuard !== undefined && dependsOnHooks(call) && (hasUnbuiltGuard || hookLacksAFile(call))
    if (RANKS[fate] === undefined || isServerDown || isDoubtful) {
      inventory.unknown.push({ kind: 'call', name, why: isDoubtful ? 'generated' : 'undecided' })
      continue
    }
    const at = facts.settings?.guards.find(
      ({ rule }) => decider?.kind === 'rule' && rule === decider.name,
    )?.at
    inventory.items.push({
      kind: 'call',
      name,
      role: 'grants',
      value: fate,
      rank: RANKS[fate],
      decider,
      at,
      isNeeded: must === 'allow',
    })
  }
  return inventory
}

function dependsOnHooks({ fate, decider }: RehearsedCall): boolean {
  return !(fate === 'denied' && decider?.kind === 'rule')
}

function hookLacksAFile({ hooks }: RehearsedCall): boolean {
  return hooks.some(({ exitCode, output }) => exitCode !== 0 && LACKS_A_FILE.test(output))
}
