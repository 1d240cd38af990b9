import { rehearsedCalls, type StepFacts } from '../../checks/facts/facts.js'
import type { CallOutcome, Decider, RehearsedCall } from '../../checks/facts/rehearsal.js'
import { ruleKey } from '../../project/permission-rule.js'
import type { Inventory, Item } from './item.js'

/** Without the tool, no call of it gets through. */
const RANKS: Partial<Record<CallOutcome, number>> = {
  denied: 0,
  'no-such-tool': 0,
  asks: 1,
  'not-denied': 1,
  runs: 2,
}
export const LACKS_A_FILE = /no such file|not found|cannot find (module|package)|ModuleNotFound|can't open/i

/** `items` are those of the files. `isCopy` is set for a commit that was checked out without a build. */
export function callInventory(facts: StepFacts, items: Item[], isCopy = false): Inventory {
  const hooks = items.filter(({ kind }) => kind === 'guard')
  const rules = new Map(
    items.flatMap(({ kind, name, at, parent }) =>
      kind.endsWith(' rule') && parent?.kind !== 'package' ? [[ruleKey(name), at]] : [],
    ),
  )
  const inventory: Inventory = { items: [], unknown: [] }
  const lacksServer =
    facts.heldServers?.length ||
    facts.servers?.some(({ status }) => !['connected', 'disabled'].includes(status))
  for (const call of rehearsedCalls(facts)) {
    const { text: name, outcome, decider, must } = call
    const isServerDown = outcome === 'no-such-tool' && call.tool.startsWith('mcp__') && lacksServer
    // The checkout's own broken guards are broken indeed.
    const isDoubtful = isCopy && mayRestOnMissingFile(call, hooks)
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
  hooks: Item[],
  rules: Map<string, Item['at']>,
): Pick<Item, 'decider' | 'at'> {
  if (decider?.kind !== 'hook') return { decider, at: rules.get(ruleKey(decider?.name ?? '')) }
  const hook = hooks.find(({ command }) => command !== undefined && command.line === decider.name)
  return { decider: { kind: 'hook', name: hook?.name }, at: hook?.at }
}

/** A hook without its build or its packages may refuse everything, or nothing. */
function mayRestOnMissingFile({ outcome, decider, hooks: answers }: RehearsedCall, hooks: Item[]): boolean {
  const lacksFile = (command?: string): boolean =>
    answers.some(
      (answer) =>
        (!command || answer.command === command) && answer.exitCode !== 0 && LACKS_A_FILE.test(answer.output),
    )
  const isSoundRefusal =
    decider?.kind === 'rule' ||
    hooks.some((hook) => isWhole(hook) && hook.command?.line === decider?.name && !lacksFile(decider?.name))
  return !(outcome === 'denied' && isSoundRefusal) && (!hooks.every(isWhole) || lacksFile())
}

/** It uses nothing but what the commit holds. */
function isWhole({ command }: Item): boolean {
  return !command || command.reach.built.length + command.reach.unread.length === 0
}
