// What changed in the subject of a row.
import { code, count, someOf } from '../../../primitives/phrases.js'
import { EVERY_TOOL, parseRule } from '../../../project/permission-rule.js'
import { breadthOf } from '../../../project/rule-breadth.js'
import { baseNameOf } from '../../../project/tree.js'
import type { Change, FieldChange, ItemKind } from '../../facts/change.js'
import { deciderText } from '../../facts/rehearsal.js'

const OUTCOMES: Record<string, string> = {
  denied: 'is denied',
  'no-such-tool': 'has no tool',
  asks: 'would ask',
  runs: 'would run',
}
const BREADTH_WORDS: Partial<Record<ReturnType<typeof breadthOf>, string>> = {
  anything: 'any command',
  'any code': 'which runs any code',
  'whole tool': 'every call of it',
}

export function isToolList(kind: ItemKind): boolean {
  return kind === 'granted tool' || kind === 'withheld tool'
}

export function isGuardsScript({ kind, name, action, usedBy = [] }: Change): boolean {
  return (
    kind === 'code' &&
    action === 'changed' &&
    usedBy.some((each) => each.kind === 'guard' && each.name === name)
  )
}

export function detailOf(change: Change): string | undefined {
  const { kind, parent, watches, fields = [], others = [], calls = [], toolCount, since } = change
  const isOwned =
    parent &&
    !isToolList(kind) &&
    kind !== 'rule order' &&
    (kind !== 'instructions' || parent.kind === 'step')
  const details = [
    ownDetail(change),
    watches &&
      `on ${code(watches.event)}${watches.names.length > 0 ? ` for ${someOf(watches.names.map(code))}` : ''}`,
    fields.length > 0 && fieldsDetail(fields, change),
    others.length > 0 &&
      !isToolList(kind) &&
      `as ${others.length === 1 ? 'is' : 'are'} ${someOf(others.map(code), 3)}`,
    toolCount && `with ${count(toolCount, 'tool')}`,
    isOwned && `in ${parent.kind} ${code(parent.name)}`,

    since &&
      (since.after ? `since a version after ${since.after}, up to ${since.first}` : `since ${since.first}`),
  ]
  const outcome =
    calls.length > 0 &&
    `${someOf(calls.map(code), 1)} ${change.effect === 'widens' ? 'now get' : 'no longer get'}${calls.length > 1 ? '' : 's'} through`
  return [details.filter(Boolean).join(', '), outcome].filter(Boolean).join('; ') || undefined
}

function ownDetail(change: Change): string | undefined {
  const { kind, name, parent, action, effect, from, to, usedBy, part, others = [] } = change
  const values =
    action === 'changed' && from && to && from !== to ? `from ${shown(from)} to ${shown(to)}` : (to ?? from)
  if (isGuardsScript(change) && usedBy?.length === 1) return undefined
  if (usedBy) {
    const users = someOf(
      usedBy.map(
        (each) =>
          `the ${each.kind === 'program' ? 'command' : each.kind} ${code(baseNameOf(each.name) || each.name)}`,
      ),
      2,
    )
    if (kind === 'unfollowed')
      return `${users} runs it, and it cannot be read here, so any changed file may be part of it`
    return [part, from === to ? undefined : values, `used by ${users}`].filter(Boolean).join(', ')
  }
  if (isToolList(kind)) {
    const tools = [name, ...others].map((tool) =>
      tool === EVERY_TOOL ? 'the use of every tool' : code(tool),
    )
    return `the ${parent?.kind} ${effect === 'widens' ? 'gains' : 'loses'} ${someOf(tools)}`
  }
  if (kind === 'call') return callDetail(change)
  if (kind === 'allow rule') return BREADTH_WORDS[breadthOf(parseRule(name))]
  if (kind === 'rule order')
    return `it ${effect === 'widens' ? 'now overrules' : 'no longer overrules'} ${code(parent?.name ?? '')}`
  if (kind === 'key' || (kind === 'file' && effect === 'widens'))
    return [kind === 'file' ? `file ${action}` : action, values].filter(Boolean).join(', ')
  if (kind === 'submodule')
    return [values, 'its files could not be read on both sides'].filter(Boolean).join(', ')
  if (kind === 'unloaded') return action === 'removed' ? undefined : 'so none of its rules and hooks hold'
  if (kind === 'plugin' && action === 'removed' && effect === 'widens') return 'and any guards with it'
  return kind === 'hooks off' ? undefined : values
}

function callDetail({ from, to, decider, effect }: Change): string {
  const now = `it ${OUTCOMES[to ?? ''] ?? 'gets through'}`
  if (!decider) return now
  return effect === 'widens' && from === 'denied'
    ? `${deciderText(decider)} refused it, and now ${now}`
    : `${now}, by ${deciderText(decider)}`
}

function fieldsDetail(fields: FieldChange[], { name: subject, action: whole, watches }: Change): string {
  const texts = fields.flatMap(({ name, action, from, to }) => {
    if (whole === 'added') {
      const isNews =
        name === 'command'
          ? /\w/.test(to ?? '') && to !== baseNameOf(subject) && to !== subject
          : !watches || name === 'if'
      return isNews
        ? name === 'command'
          ? `runs ${code(to ?? '')}`
          : `${name === 'path' ? 'from' : ['on', 'allows'].includes(name) ? name : code(name)}${to ? ` ${code(to)}` : ''}`
        : []
    }
    const named = name.includes(' ') ? name : code(name)
    if (action !== 'changed')
      return `${action === 'added' ? 'gains' : 'loses'} ${named}${to ? ` ${code(to)}` : ''}`
    const [was, is] = differingWords(from ?? '', to ?? '')
    return was === is ? `${named} changed` : `${named} from ${code(was || '…')} to ${code(is || '…')}`
  })
  return someOf(texts, 4)
}

/** Without the words at both ends that stay the same. */
function differingWords(from: string, to: string): [string, string] {
  const [one, other] = [from.split(' '), to.split(' ')]
  while (one.length > 1 && other.length > 1 && one[0] === other[0])
    [one, other].forEach((words) => words.shift())
  while (one.length > 1 && other.length > 1 && one.at(-1) === other.at(-1))
    [one, other].forEach((words) => words.pop())
  return [one.join(' '), other.join(' ')]
}

function shown(value: string): string {
  return /^[\d,.]+$/.test(value) ? value : code(value)
}
