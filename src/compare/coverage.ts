// Finds the rules that only one side has, and that a wider rule of the other side makes needless.
import { mkdirSync, statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import pLimit from 'p-limit'
import type { ItemKind } from '../checks/facts/change.js'
import type { Call } from '../checks/facts/rehearsal.js'
import { readClaudeArgs } from '../config/claude-args.js'
import { scratchFolder, type StepContext } from '../inspect/inspect.js'
import { rehearse } from '../inspect/rehearsal/rehearse.js'
import { environmentsFor } from '../inspect/sources/live.js'
import { groupBy } from '../primitives/groups.js'
import { parseRule, type PermissionRule } from '../project/permission-rule.js'
import { listOf, onlyIn, type Inventory, type Item } from './inventory/item.js'
import { coversByName } from './inventory/rule-items.js'
import type { Side } from './inventory/side.js'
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
}
/** Past these, a rule counts as a change even if it is covered. */
const MOST_RULES = 200
const MOST_LISTS = 12

interface Question {
  item: Item
  /** The list in which the CLI is given the rules. */
  list: 'deny' | 'allow'
  wider: string[]
  calls: Call[]
}

export async function markCovered(
  before: Inventory,
  after: Inventory,
  head: Side,
  context: StepContext,
): Promise<void> {
  const { directory } = head.config
  const isFolder = (name: string): boolean =>
    statSync(path.resolve(directory, name), { throwIfNoEntry: false })?.isDirectory() ?? false
  // What is lost comes first, and the limits spare it.
  const lists = [questionsOf(before, after, isFolder), questionsOf(after, before, isFolder)].flatMap(
    (questions) => [
      ...groupBy(questions.slice(0, MOST_RULES), ({ item, list }) => listOf(item) + list).values(),
    ],
  )
  const limit = pLimit(availableParallelism())
  const answer = async (questions: Question[]): Promise<void> => {
    const calls = [
      ...new Map(questions.flatMap((each) => each.calls).map((call) => [call.text, call])).values(),
    ]
    const list = questions[0]?.list ?? 'deny'
    const under = (rules: string[]): Promise<Set<string>> =>
      limit(() => matched(calls, list, rules, head, context))
    const [own, other] = await Promise.all([
      under(questions.map(({ item }) => item.name)),
      under(questions.flatMap(({ wider }) => wider)),
    ])
    for (const { item, calls: samples } of questions) {
      const meant = samples.filter(({ text }) => own.has(text))
      item.isCovered = meant.length > 0 && meant.every(({ text }) => other.has(text))
    }
  }
  await Promise.all(lists.slice(0, MOST_LISTS).map(answer))
}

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
    if (item.kind === 'directory' || item.kind === 'policy') {
      item.isCovered = candidates.some((each) => contains(each.item, item))
      return []
    }
    // An agent does without a tool that its `tools` leave out, whether or not that is withheld too.
    const isLeftOut =
      item.kind === 'withheld tool' &&
      item.parent?.kind === 'agent' &&
      !lists.get(listOf({ ...item, kind: 'granted tool' }))?.some((each) => overlap(each.rule, rule))
    item.isCovered = isLeftOut || candidates.some((each) => coversByName(each.rule, rule))
    const isGrant = item.role === 'grants'
    const wider = item.isCovered ? [] : candidates.filter((each) => mayCover(each.rule, rule, isGrant))
    const calls = wider.length > 0 ? samplesOf(rule, isFolder) : []
    // Many commands run with no rule at all, so only a denial shows that a pattern matched one.
    const list = isGrant && rule.tool !== 'Bash' ? 'allow' : 'deny'
    return calls.length > 0 ? [{ item, list, wider: wider.map((each) => each.item.name), calls }] : []
  })
}

function overlap(one: PermissionRule, other: PermissionRule): boolean {
  return coversByName({ tool: one.tool }, other) || coversByName({ tool: other.tool }, one)
}

/** A folder holds its subfolders, a gate its rules, and an ignore with no pattern those with one. */
function contains(wide: Item, { kind, name }: Item): boolean {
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
  const [start = '', ...rest] = wide.pattern.split('*')
  return (
    rest.length > 0 && (isGrant ? pattern.startsWith(start.trimEnd()) : pattern.includes(start.trimEnd()))
  )
}

/** The calls that these rules decide, in an empty project that has no others. */
async function matched(
  calls: Call[],
  list: Question['list'],
  rules: string[],
  { config, facts }: Side,
  context: StepContext,
): Promise<Set<string>> {
  const folder = scratchFolder(context)
  const cwd = path.join(folder, 'project')
  mkdirSync(cwd, { recursive: true })
  const { executable = '', effectiveSettings } = facts
  const target = {
    launch: { args: readClaudeArgs(''), pluginDirs: [], mcpConfigs: [], settings: [], calls: [] },
    cli: { executable, cwd, env: environmentsFor(config, context.host, folder).env },
    // The machine's own settings apply here too, and may name a provider that the rehearsal has to overrule.
    settings: effectiveSettings && {
      env: effectiveSettings.env,
      apiKeyHelper: effectiveSettings.apiKeyHelper,
    },
    folder: path.join(folder, 'rehearsal'),
    extraRules: { [list]: [...new Set(rules)] },
    withoutProject: true,
  }
  const rehearsal = await rehearse(calls, target, context.halted)
  return new Set(
    rehearsal.calls.flatMap(({ text, outcome }) =>
      outcome === (list === 'deny' ? 'denied' : 'runs') ? text : [],
    ),
  )
}
