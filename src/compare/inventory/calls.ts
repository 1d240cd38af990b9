import { rehearsedCalls } from '../../checks/facts/facts.js'
import type { CallOutcome, Decider, RehearsedCall } from '../../checks/facts/rehearsal.js'
import { ruleKey } from '../../project/permission-rule.js'
import type { HookCommand } from './hooks.js'
import type { Inventory, Item } from './item.js'
import type { Side } from './side.js'

/** Without the tool, no call of it gets through. */
const RANKS: Partial<Record<CallOutcome, number>> = {
  denied: 0,
  'no-such-tool': 0,
  asks: 1,
  'not-denied': 1,
  runs: 2,
}
const LACKS_A_FILE = /no such file|not found|cannot find (module|package)|ModuleNotFound|can't open/i

export function callInventory({ facts, renames }: Side, hooks: HookCommand[], settings: Item[]): Inventory {
  const rules = new Map(settings.map(({ name, at }) => [ruleKey(name), at]))
  const inventory: Inventory = { items: [], unknown: [] }
  const lacksServer =
    facts.heldServers?.length ||
    facts.servers?.some(({ status }) => !['connected', 'disabled'].includes(status))
  for (const call of rehearsedCalls(facts)) {
    const { text: name, outcome, decider, must } = call
    const isServerDown = outcome === 'no-such-tool' && call.tool.startsWith('mcp__') && lacksServer
    // The checkout's own broken guards are broken indeed.
    const isDoubtful = renames !== undefined && mayRestOnMissingFile(call, hooks)
    if (RANKS[outcome] === undefined || isServerDown || isDoubtful) {
      inventory.unknown.push({ kind: 'call', name, why: isDoubtful ? 'generated' : 'undecided' })
      continue
    }
    inventory.items.push({
      kind: 'call',
      name,
      role: 'grants',
      value: outcome,
      rank: RANKS[outcome],
      highestRank: outcome === 'not-denied' ? RANKS.runs : undefined,
      ...located(decider, hooks, rules),
      isNeeded: must === 'allow',
    })
  }
  return inventory
}

/** A hook goes by its script here too, since its command may hold a secret. */
function located(
  decider: Decider | undefined,
  hooks: HookCommand[],
  rules: Map<string, Item['at']>,
): Pick<Item, 'decider' | 'at'> {
  if (decider?.kind !== 'hook') return { decider, at: rules.get(ruleKey(decider?.name ?? '')) }
  const hook = hooks.find(({ command }) => command !== undefined && command === decider.name)
  return { decider: { kind: 'hook', name: hook?.name }, at: hook?.at }
}

/** A hook without its build or its packages may refuse everything, or nothing. */
function mayRestOnMissingFile(
  { outcome, decider, hooks: answers }: RehearsedCall,
  hooks: HookCommand[],
): boolean {
  const lacksFile = (command?: string): boolean =>
    answers.some(
      (answer) =>
        (!command || answer.command === command) && answer.exitCode !== 0 && LACKS_A_FILE.test(answer.output),
    )
  const isSoundRefusal =
    decider?.kind === 'rule' ||
    hooks.some(({ command, isWhole }) => isWhole && command === decider?.name && !lacksFile(command))
  return !(outcome === 'denied' && isSoundRefusal) && (hooks.some(({ isWhole }) => !isWhole) || lacksFile())
}
