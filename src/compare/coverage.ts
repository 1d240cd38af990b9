// Finds the rules that only one side has, and that a wider rule of the other side makes needless.
import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import pLimit from 'p-limit'
import type { ItemKind } from '../checks/facts/change.js'
import type { StepFacts } from '../checks/facts/facts.js'
import type { Call } from '../checks/facts/rehearsal.js'
import type { Config } from '../config/config.js'
import type { StepContext } from '../inspect/inspect.js'
import { rehearseRules } from '../inspect/rehearse-rules.js'
import { groupBy } from '../primitives/groups.js'
import { isRuleForTool, parseRule, type PermissionRule } from '../project/permission-rule.js'
import { listOf, onlyIn, type Inventory, type Item } from './inventory/item.js'
import { samplesOf } from './rule-samples.js'

/** The lists whose rules can stand in for one of each kind. */
const COVERED_BY: Partial<Record<ItemKind, ItemKind[]>> = {
  'deny rule': ['deny rule'],
  'ask rule': ['ask rule', 'deny rule'],
  'allow rule': ['allow rule'],
  'granted tool': ['granted tool'],
  'withheld tool': ['withheld tool'],
  directory: ['directory'],
  policy: ['policy'],
  'own step': ['own step'],
  token: ['token'],
  starters: ['starters'],
  trigger: ['trigger'],
}
/** Past these, a rule counts as a change even if it is covered. */
const MOST_RULES = 200
const MOST_LISTS = 12

type List = 'deny' | 'allow'

interface Question {
  item: Item
  /** The lists in which the CLI is given the rules, one at a time. */
  lists: List[]
  wider: string[]
  calls: Call[]
}

export async function markCovered(
  before: Inventory,
  after: Inventory,
  head: { config: Config; facts: StepFacts },
  context: StepContext,
): Promise<void> {
  const { directory } = head.config
  const isFolder = (name: string): boolean =>
    statSync(path.resolve(directory, name), { throwIfNoEntry: false })?.isDirectory() ?? false
  // What is lost comes first, and the limits spare it.
  const lists = [questionsOf(before, after, isFolder), questionsOf(after, before, isFolder)].flatMap(
    (questions) => [
      ...groupBy(questions.slice(0, MOST_RULES), ({ item, lists }) => listOf(item) + lists.join()).values(),
    ],
  )
  const limit = pLimit(availableParallelism())
  const answer = async (questions: Question[]): Promise<void> => {
    const calls = [
      ...new Map(questions.flatMap((each) => each.calls).map((call) => [call.text, call])).values(),
    ]

    const under = async (rules: string[]): Promise<Set<string>> => {
      const lists = questions[0]?.lists ?? []
      return new Set(
        (
          await Promise.all(lists.map((list) => limit(() => matched(calls, list, rules, head, context))))
        ).flat(),
      )
    }
    const [own, other] = await Promise.all([
      under(questions.map(({ item }) => item.name)),
      under(questions.flatMap(({ wider }) => wider)),
    ])
    for (const { item, calls: samples } of questions) {
      const meant = samples
        .flatMap(({ text }) => [`deny ${text}`, `allow ${text}`])
        .filter((key) => own.has(key))
      item.isCovered = meant.length > 0 && meant.every((key) => other.has(key))
    }
  }
  await Promise.all(lists.slice(0, MOST_LISTS).map(answer))
}

/** For a comparison that starts no CLI. */
export function markCoveredByName(before: Inventory, after: Inventory): void {
  questionsOf(before, after, () => false)
  questionsOf(after, before, () => false)
}

/** Marks what is covered by name, and returns what only the CLI can say. */
function questionsOf(own: Inventory, other: Inventory, isFolder: (name: string) => boolean): Question[] {
  const lists = groupBy(
    other.items.map((item) => ({ item, rule: parseRule(item.name) })),
    ({ item }) => listOf(item),
  )
  return onlyIn(own.items, other.items).flatMap((item): Question[] => {
    const rule = parseRule(item.name)
    const candidates = (COVERED_BY[item.kind] ?? []).flatMap(
      (kind) => lists.get(listOf({ ...item, kind })) ?? [],
    )
    if (!/ (rule|tool)$/.test(item.kind)) {
      item.isCovered = candidates.some((each) => contains(each.item, item))
      return []
    }
    // An agent does without a tool that its `tools` leave out, whether or not that is withheld too.
    const isLeftOut =
      item.kind === 'withheld tool' &&
      item.parent?.kind === 'agent' &&
      !lists.get(listOf({ ...item, kind: 'granted tool' }))?.some((each) => overlap(each.rule, rule))
    item.isCovered =
      isLeftOut ||
      candidates.some(
        (each) =>
          coversByName(each.rule, rule) &&
          (item.role !== 'grants' || item.parent?.kind === 'agent' || grantsByName(each.rule)),
      )
    const isGrant = item.role === 'grants'
    const wider = item.isCovered ? [] : candidates.filter((each) => mayCover(each.rule, rule, isGrant))
    const calls = wider.length > 0 ? samplesOf(rule, isFolder) : []
    // Many commands run with no rule at all, so only a denial shows that a pattern matched one. And a match does not allow
    // every option: `Bash(find:*)` does not allow `find -delete`.
    const asked: List[] = !isGrant ? ['deny'] : rule.tool === 'Bash' ? ['deny', 'allow'] : ['allow']
    return calls.length > 0 ? [{ item, lists: asked, wider: wider.map((each) => each.item.name), calls }] : []
  })
}

function coversByName(wide: PermissionRule, narrow: PermissionRule): boolean {
  return wide.pattern === undefined
    ? isRuleForTool(wide, narrow.tool)
    : wide.tool === narrow.tool && wide.pattern === narrow.pattern
}

/** An allow rule such as `mcp__*` grants nothing, so it covers nothing. */
function grantsByName({ tool }: PermissionRule): boolean {
  return !tool.replace(/^mcp__[^*]+__\*$/, '').includes('*')
}

function overlap(one: PermissionRule, other: PermissionRule): boolean {
  return coversByName({ tool: one.tool }, other) || coversByName({ tool: other.tool }, one)
}

/** A folder holds its subfolders, a gate its rules, an ignore with no pattern those with one, and writing holds reading. */
function contains(wide: Item, { kind, name, role }: Item): boolean {
  if (wide.role !== role) return false
  if (kind === 'token')
    return (
      [name.replace(/read$/, 'write'), name.replace(/.*: read$/, 'read-all'), 'write-all'].includes(
        wide.name,
      ) && wide.name !== name
    )
  // A trigger has a value only where it has filters.
  if (kind === 'starters' || kind === 'trigger')
    return [name, name.replace(/: .*/s, ': *')].includes(wide.name) && wide.value === undefined
  const [folder, inner] = [path.posix.join(wide.name, '/'), path.posix.normalize(name)]
  if (kind === 'directory') return inner.startsWith(folder) && !inner.slice(folder.length).startsWith('..')
  return (
    /^(strict|warn_only|ignore): \S+$/.test(wide.name) &&
    ['/', ' '].some((next) => name.startsWith(wide.name + next))
  )
}

/** Spares the CLI the pairs that have nothing in common. A deny rule also sees through wrappers, an allow rule need not. */
function mayCover(wide: PermissionRule, { tool, pattern = '' }: PermissionRule, isGrant: boolean): boolean {
  if (wide.tool !== tool || wide.pattern === undefined) return false
  if (tool === 'Read' || tool === 'Edit') return true
  const [start = '', ...rest] = wide.pattern.replace(/:\*$/, ' *').split('*')
  return (
    rest.length > 0 && (isGrant ? pattern.startsWith(start.trimEnd()) : pattern.includes(start.trimEnd()))
  )
}

/** The calls that these rules decide. */
async function matched(
  calls: Call[],
  list: List,
  rules: string[],
  head: { config: Config; facts: StepFacts },
  context: StepContext,
): Promise<string[]> {
  const decided = await rehearseRules(calls, { [list]: [...new Set(rules)] }, { ...context, ...head })
  return decided.flatMap(({ text, outcome }) =>
    outcome === (list === 'deny' ? 'denied' : 'runs') ? `${list} ${text}` : [],
  )
}
