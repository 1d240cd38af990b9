// Skills, agents and commands: what their frontmatter grants or limits, and the shell lines that they run.
import type { Parent } from '../../checks/facts/change.js'
import type { Place } from '../../primitives/finding.js'
import { entriesOf } from '../../primitives/json.js'
import { splitFrontmatter } from '../../project/frontmatter-parts.js'
import { splitRules } from '../../project/permission-rule.js'
import { MANUAL_KEY } from '../../project/prompt-files.js'
import { folderOf, isBelow } from '../../project/tree.js'
import { listedBy, type SetUpFile } from '../set-up/files.js'
import { BUILT_IN_AGENTS, runningAs, toolsOfAgent } from './agent-tools.js'
import { commandOf, shortCommand, shownCommand } from './commands.js'
import { hookItems } from './hooks.js'
import { digestOf, keyItem, type Item } from './item.js'
import { promptOf, type Prompt } from './prompt.js'
import type { Reading } from './reading.js'
import { ruleItem } from './rule-items.js'
import { programItem } from './servers.js'
import { permissionMode } from './settings.js'

// prettier-ignore
const NEUTRAL_KEYS = [
  'name', 'description', 'when_to_use', 'argument-hint', 'arguments', 'model', 'effort', 'color', 'maxTurns', 'paths', 'skills',
  'user-invocable', 'hide-from-slash-command-tool', 'context', 'background', 'version', 'license', 'author', 'metadata',
  'compatibility', 'tags', 'keywords', 'category', 'title', 'homepage', 'examples',
]
const TOOL_KEYS = {
  agent: ['tools', 'disallowedTools'],
  skill: ['allowed-tools', 'disallowed-tools', 'disallowedTools'],
}
const SHELL_LINE = /(?<=^|\s)!`([^`]+)`|```!\s*\n?([^]*?)\n?```/g

type Kind = 'skill' | 'agent' | 'command'

export function promptItems(file: SetUpFile, reading: Reading): Item[] {
  const { real, home } = file
  const kind = file.kind as Kind
  const prompt = promptOf(file, reading)
  const { name, keys, frontmatter, body } = prompt
  const parent: Parent = { kind, name }
  const whole = { file: reading.tree.onDisk(real) }
  const placeOf = (key: string): Place => ({ ...whole, line: frontmatter.lineOf(key) })
  const isNeutral = ([key]: [string, unknown]): boolean => NEUTRAL_KEYS.includes(key)
  const words = digestOf(
    prompt.isLoaded ? [entriesOf(keys).filter(isNeutral), body] : [frontmatter.block.text, body],
  )
  const instructions: Item = {
    kind: 'instructions',
    name: real,
    role: 'informs',
    at: whole,
    meanings: [words],
    slot: name,
  }
  const unread = prompt.isUnread ? unreadItems(prompt, whole) : []
  if (!prompt.isLoaded) return [instructions, ...unread]
  const own = [
    { ...instructions, isPartOfParent: true },
    ...unread,
    ...(kind === 'agent'
      ? agentToolItems(prompt, placeOf)
      : [...skillToolItems(prompt, placeOf), ...shellItems(prompt, file, reading)]),
    ...entriesOf(keys)
      .filter((entry) => !isNeutral(entry))
      .flatMap(([key, value]) => keyItems(key, value, placeOf(key), prompt, file, reading)),
  ]
  const replacesBuiltIn = kind === 'agent' && !home.manifests && BUILT_IN_AGENTS.includes(prompt.calledBy)
  const shadowed = isBesideList(file) ? ' beside the list' : ''
  return [
    {
      kind,
      name,
      role: 'offers',
      at: whole,
      parent: home.parent,
      isPartOfParent: home.manifests !== undefined,
    },
    ...(replacesBuiltIn ? [{ kind: 'built-in agent', name, role: 'guards', at: whole } as const] : []),
    ...own.map((item) => ({
      ...item,
      parent,
      meanings: item.meanings?.map((meaning) => meaning + shadowed),
    })),
  ]
}

/** A manifest's list may take the place of the default folder, so such a file loads once it is listed or the list goes. */
function isBesideList({ seen, kind, home }: SetUpFile): boolean {
  const listed = listedBy(home).filter((each) => each.kind === kind)
  return kind !== 'skill' && listed.length > 0 && !listed.some(({ file }) => isBelow(file, seen))
}

function unreadItems({ frontmatter }: Prompt, at: Place): Item[] {
  const parts = splitFrontmatter(frontmatter.block.text).filter(({ key = '' }) => !NEUTRAL_KEYS.includes(key))
  return parts.length > 0
    ? [
        keyItem(
          'frontmatter that does not parse',
          parts.map(({ lines }) => lines),
          at,
        ),
      ]
    : []
}

/** Its `allowed-tools` run without asking, so even a new skill's count. Its limits come and go with it. */
function skillToolItems({ keys }: Prompt, placeOf: (key: string) => Place): Item[] {
  return TOOL_KEYS.skill.flatMap((key) =>
    splitRules(keys[key]).map((rule) =>
      key === 'allowed-tools'
        ? ruleItem(rule, { kind: 'granted tool', role: 'grants', at: placeOf(key), endsWithParent: true })
        : ruleItem(rule, { kind: 'withheld tool', role: 'limits', at: placeOf(key), isPartOfParent: true }),
    ),
  )
}

/** An agent has no tool that the session lacks, so a new agent's tools are no change of their own. */
function agentToolItems({ keys }: Prompt, placeOf: (key: string) => Place): Item[] {
  const { granted, withheld } = toolsOfAgent(keys)
  return [
    ...granted.map(({ rule, key }) =>
      ruleItem(rule, { kind: 'granted tool', role: 'grants', at: placeOf(key), isPartOfParent: true }),
    ),
    ...withheld.map((rule) =>
      ruleItem(rule, {
        kind: 'withheld tool',
        role: 'limits',
        at: placeOf('disallowedTools'),
        isPartOfParent: true,
      }),
    ),
  ]
}

/** They run when the skill is called, and pass no `PreToolUse` guard. */
function shellItems({ body }: Prompt, { real, seen }: SetUpFile, reading: Reading): Item[] {
  const text = reading.tree.textOf(real) ?? ''
  return [...body.matchAll(SHELL_LINE)].map(({ 1: inline, 2: block = '', index }) => {
    const line = inline ?? block
    const command = commandOf(line, reading, { folders: [folderOf(seen), folderOf(real)] })
    return {
      kind: 'program',
      name: command.script ?? (shortCommand(line) || 'a shell line'),
      role: 'grants',
      at: {
        file: reading.tree.onDisk(real),
        line: text.slice(0, text.length - body.length + index).split('\n').length,
      },
      command,
      fields: { command: { digest: line, shown: shownCommand(line) } },
      meanings: [digestOf(line), digestOf(command.withScript)],
      endsWithParent: true,
    }
  })
}

/** Every key but the neutral ones. One that is not explained here may widen. */
function keyItems(
  key: string,
  value: unknown,
  at: Place,
  { keys }: Prompt,
  { kind, seen }: SetUpFile,
  reading: Reading,
): Item[] {
  const isAgent = kind === 'agent'
  const isList = [value].flat().every((each) => typeof each === 'string') && splitRules(value).length > 0
  if (TOOL_KEYS[isAgent ? 'agent' : 'skill'].includes(key)) {
    // Whether an agent with an empty list gets no tool or all of them is the CLI's to say.
    return isList || (key !== 'tools' && splitRules(value).length === 0)
      ? []
      : [{ ...keyItem(key, value, at), isPartOfParent: isAgent }]
  }
  if (key === 'hooks') {
    const document = { file: at.file, placeOf: () => at }
    return hookItems({ document, path: [key], value }, reading, [folderOf(seen)]).map((item) => ({
      ...item,
      endsWithParent: true,
    }))
  }
  if (isAgent && key === 'memory') return [{ ...keyItem(key, value, at, 'informs'), isPartOfParent: true }]
  if (isAgent && key === 'permissionMode')
    return [{ ...permissionMode(key, value, at), endsWithParent: true }]
  if (isAgent && key === 'mcpServers')
    return [value].flat().flatMap((each: unknown) =>
      (typeof each === 'string' ? [[each, {}] as const] : entriesOf(each)).map(([name, entry]) => ({
        ...programItem('server', name, entry, reading),
        at,
        endsWithParent: true,
      })),
    )
  if (!isAgent && key === 'agent' && typeof value === 'string') {
    const item = keys.context === 'fork' ? runningAs(value, reading) : keyItem(key, value, at, 'informs')
    return [{ ...item, at, isPartOfParent: item.role !== 'unknown' }]
  }
  if (!isAgent && key === MANUAL_KEY && /^(true|yes|on|1|false|no|off|0)$/i.test(String(value)))
    return /^(true|yes|on|1)$/i.test(String(value))
      ? [{ kind: 'setting', name: key, role: 'limits', at, isPartOfParent: true }]
      : []
  return [keyItem(key, value, at)]
}
