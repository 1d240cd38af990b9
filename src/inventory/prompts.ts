// Skills, agents and commands, and the tools that their frontmatter grants.
import type { Item } from '../compare/inventory.js'
import type { Holder } from '../facts/change.js'
import type { Owner } from '../repo/owner.js'
import type { PromptFile } from '../repo/prompt-files.js'
import { EVERY_TOOL, ruleItem, rulesIn } from './permission-rules.js'
import { permissionMode } from './settings.js'
import { digestOf, type Side } from './side.js'

type Kind = 'skill' | 'agent' | 'command'

/** The CLI loads a package's only once a file there is read, so those count if they lie in the right place. */
export function promptItems({ prompts, plugin }: Owner, holder: Holder | undefined, side: Side): Item[] {
  const prefix = plugin ? `${plugin.name}:` : holder ? `${holder.name}:` : ''
  const loaded = holder?.kind === 'package' ? undefined : loadedNames(side)
  const unparsed = new Set(side.facts.unparsedFrontmatter?.map(({ file }) => file))
  const items = prompts.filter(isInPlace).flatMap((prompt): Item[] => {
    const kind = prompt.kind as Kind
    const names = [prompt.name, prompt.frontmatter.valueOf('name')].map((name) => `${prefix}${String(name)}`)
    const name = names.find((each) => loaded?.[kind].has(each) ?? true)
    const own = { kind, name: name ?? names[0] ?? '' }
    const entry: Item = {
      ...own,
      role: 'offers',
      at: { file: prompt.file },
      holder,
      ...(plugin && { isPartOfHolder: true }),
    }
    const tools =
      kind === 'agent' ? agentItems(prompt, own, unparsed.has(prompt.file), side) : skillItems(prompt, own)
    return [...(name ? [entry] : []), ...tools]
  })
  // A manifest may list files anywhere.
  const listed = new Set(items.map(({ name }) => name))
  const elsewhere = (['skill', 'agent'] as const).flatMap((kind) =>
    [...((plugin && loaded?.[kind]) ?? [])].flatMap((name): Item[] =>
      name.startsWith(prefix) && !listed.has(name)
        ? [{ kind, name, holder, role: 'offers', isPartOfHolder: true }]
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

/** These run without asking, so even a new skill's count. */
function skillItems(prompt: PromptFile, holder: Holder): Item[] {
  const at = placeOf(prompt, 'allowed-tools')
  return rulesIn(listIn(prompt, 'allowed-tools')).map((rule) =>
    ruleItem(rule, { kind: 'granted tool', holder, role: 'grants', at }),
  )
}

/** An agent has no tool that the session lacks, so a new agent's tools are no change of their own. */
function agentItems(prompt: PromptFile, holder: Holder, isUnparsed: boolean, side: Side): Item[] {
  const valueOf = (key: string): unknown => (isUnparsed ? undefined : prompt.frontmatter.valueOf(key))
  const tools = isUnparsed ? undefined : listIn(prompt, 'tools')
  const mode = valueOf('permissionMode')
  const servers = [valueOf('mcpServers') ?? []].flat()
  const shared = { holder, isPartOfHolder: true } as const
  return [
    ...(tools === undefined ? [EVERY_TOOL] : rulesIn(tools)).map((rule) =>
      ruleItem(rule, { ...shared, kind: 'granted tool', role: 'grants', at: placeOf(prompt, 'tools') }),
    ),
    ...rulesIn(valueOf('disallowedTools')).map((rule) =>
      ruleItem(rule, {
        ...shared,
        kind: 'withheld tool',
        role: 'limits',
        at: placeOf(prompt, 'disallowedTools'),
      }),
    ),
    { ...permissionMode('permissionMode', mode, placeOf(prompt, 'permissionMode')), holder },
    ...servers.map((server): Item => ({
      kind: 'server',
      name: typeof server === 'string' ? server : Object.keys(server as object).join(', '),
      holder,
      role: 'grants',
      at: placeOf(prompt, 'mcpServers'),
      meanings: [digestOf(server, side)],
    })),
  ]
}

/** The CLI takes a line such as `Bash(echo a: b)`, which strict YAML refuses. */
function listIn({ frontmatter }: PromptFile, key: string): unknown {
  const value = frontmatter.valueOf(key)
  return value === undefined ? frontmatter.fieldOf(key)?.text.replace(/^[^:]*:/, '') : value
}

function placeOf({ file, frontmatter }: PromptFile, key: string): Item['at'] {
  return { file, line: frontmatter.lineOf(key) }
}
