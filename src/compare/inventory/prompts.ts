// Skills, agents and commands, and what their frontmatter grants or limits.
import type { Parent } from '../../checks/facts/change.js'
import type { ComponentSet } from '../../project/component-set.js'
import { splitRules } from '../../project/permission-rule.js'
import { isManual, MANUAL_KEY, type PromptFile } from '../../project/prompt-files.js'
import { isUnparsed, listIn, runningAs, toolsOfAgent } from './agent-tools.js'
import type { Item } from './item.js'
import { ruleItem } from './rule-items.js'
import { permissionMode } from './settings.js'
import { digestOf, type Side } from './side.js'

type Kind = 'skill' | 'agent' | 'command'

/** Where the CLI was not asked to load them, as in a package, they count if they lie in the right place. */
export function promptItems(
  { prompts, plugin }: ComponentSet,
  parent: Parent | undefined,
  side: Side,
  wasAsked = true,
): Item[] {
  const prefix = plugin ? `${plugin.name}:` : parent ? `${parent.name}:` : ''
  const loaded = wasAsked ? loadedNames(side) : undefined
  const items = prompts.filter(isInPlace).flatMap((prompt): Item[] => {
    const kind = prompt.kind as Kind
    const names = [prompt.name, prompt.frontmatter.valueOf('name')].map((name) => `${prefix}${String(name)}`)
    const name = names.find((each) => loaded?.[kind].has(each) ?? true)
    const own = { kind, name: name ?? names[0] ?? '' }
    const entry: Item = {
      ...own,
      role: 'offers',
      at: { file: prompt.file },
      parent,
      ...(plugin && { isPartOfParent: true }),
    }
    const tools = kind === 'agent' ? agentItems(prompt, own, side) : skillItems(prompt, own, side)
    return [...(name ? [entry] : []), ...tools]
  })
  // A manifest may list files anywhere.
  const listed = new Set(items.map(({ name }) => name))
  const elsewhere = (['skill', 'agent'] as const).flatMap((kind) =>
    [...((plugin && loaded?.[kind]) ?? [])].flatMap((name): Item[] =>
      name.startsWith(prefix) && !listed.has(name)
        ? [{ kind, name, parent, role: 'offers', isPartOfParent: true }]
        : [],
    ),
  )
  return [...items, ...elsewhere]
}

function loadedNames({ facts: { offered, runs, contextParts = [] } }: Side): Record<Kind, Set<string>> {
  const commands = new Set([
    ...(offered?.commands ?? []).map(({ name }) => name),
    ...(runs[0]?.init?.skills ?? []),
    ...contextParts.flatMap(({ kind, name }) => (kind === 'skill' ? name : [])),
  ])
  return { skill: commands, command: commands, agent: new Set(offered?.choices.agent) }
}

function isInPlace({ kind, steps, file }: PromptFile): boolean {
  if (kind === 'skill') return steps.length === 2 && steps[1] === 'SKILL.md'
  return (kind === 'agent' || kind === 'command') && file.endsWith('.md')
}

/** Its `allowed-tools` run without asking, so even a new skill's count. Its limits come and go with it. */
function skillItems(prompt: PromptFile, parent: Parent, side: Side): Item[] {
  const granted = splitRules(listIn(prompt, 'allowed-tools')).map((rule) =>
    ruleItem(rule, { kind: 'granted tool', parent, role: 'grants', at: placeOf(prompt, 'allowed-tools') }),
  )
  if (isUnparsed(prompt, side)) return granted
  const { frontmatter } = prompt
  const under = (key: string): Partial<Item> => ({ parent, isPartOfParent: true, at: placeOf(prompt, key) })
  const withheld = splitRules(listIn(prompt, 'disallowed-tools')).map((rule) =>
    ruleItem(rule, { ...under('disallowed-tools'), kind: 'withheld tool', role: 'limits' }),
  )
  const agent = frontmatter.valueOf('context') === 'fork' && frontmatter.valueOf('agent')
  const manual: Item[] = isManual(prompt)
    ? [{ ...under(MANUAL_KEY), kind: 'setting', name: MANUAL_KEY, role: 'limits' }]
    : []
  return [
    ...granted,
    ...withheld,
    ...manual,
    ...(typeof agent === 'string' ? [{ ...runningAs(agent, side), ...under('agent') }] : []),
  ]
}

/** An agent has no tool that the session lacks, so a new agent's tools are no change of their own. */
function agentItems(prompt: PromptFile, parent: Parent, side: Side): Item[] {
  const valueOf = (key: string): unknown =>
    isUnparsed(prompt, side) ? undefined : prompt.frontmatter.valueOf(key)
  const { granted, withheld } = toolsOfAgent(prompt, side)
  const mode = valueOf('permissionMode')
  const servers = [valueOf('mcpServers') ?? []].flat()
  const shared = { parent, isPartOfParent: true } as const
  return [
    ...granted.map(({ rule, key }) =>
      ruleItem(rule, { ...shared, kind: 'granted tool', role: 'grants', at: placeOf(prompt, key) }),
    ),
    ...withheld.map((rule) =>
      ruleItem(rule, {
        ...shared,
        kind: 'withheld tool',
        role: 'limits',
        at: placeOf(prompt, 'disallowedTools'),
      }),
    ),
    { ...permissionMode('permissionMode', mode, placeOf(prompt, 'permissionMode')), parent },
    ...servers.map((server): Item => ({
      kind: 'server',
      name: typeof server === 'string' ? server : Object.keys(server as object).join(', '),
      parent,
      role: 'grants',
      at: placeOf(prompt, 'mcpServers'),
      meanings: [digestOf(server, side)],
    })),
  ]
}

function placeOf({ file, frontmatter }: PromptFile, key: string): Item['at'] {
  return { file, line: frontmatter.lineOf(key) }
}
