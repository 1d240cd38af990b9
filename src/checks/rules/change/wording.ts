// A change in words. The findings and the report share them.
import { groupBy } from '../../../primitives/groups.js'
import { code, count } from '../../../primitives/phrases.js'
import type { Change, Comparison, ItemKind, Unknown } from '../../facts/change.js'
import { deciderText } from '../../facts/rehearsal.js'
import { hasException } from '../settings/grants.js'

// prettier-ignore
const LABELS: Record<ItemKind, [added: string, removed: string, changed: string]> = {
  'call': ['', '', 'Decided otherwise'],
  'deny rule': ['Now denied', 'No longer denied', ''],
  'ask rule': ['Now asks first', 'No longer asks first', ''],
  'allow rule': ['Now allowed', 'No longer allowed', ''],
  'directory': ['New directory', 'Directory removed', ''],
  'mode': ['', '', 'Permission mode'],
  'hooks off': ['Hooks turned off', 'Hooks turned on', ''],
  'guard': ['New hook', 'Guard removed', 'Guard changed'],
  'hook': ['New hook', 'Hook removed', 'Hook changed'],
  'server': ['New server', 'Server removed', 'Server repointed'],
  'tool': ['New tool', 'Tool removed', ''],
  'plugin': ['New plugin', 'Plugin removed', 'Plugin repinned'],
  'marketplace': ['New marketplace', 'Marketplace removed', 'Marketplace repinned'],
  'program': ['Runs a command', 'No longer runs a command', 'Runs another command'],
  'setting': ['Setting added', 'Setting removed', 'Setting changed'],
  'variable': ['Variable set', 'Variable unset', 'Variable changed'],
  'granted tool': ['More tools', 'Fewer tools', ''],
  'withheld tool': ['Fewer tools', 'More tools', ''],
  'policy': ['Policy entry added', 'Policy entry removed', 'Policy entry changed'],
  'skill': ['New skill', 'Skill removed', ''],
  'agent': ['New agent', 'Agent removed', ''],
  'command': ['New command', 'Command removed', ''],
  'context': ['', '', 'Context size'],
}

const CALL_OUTCOMES: Record<string, string> = {
  denied: 'is denied',
  'no-such-tool': 'has no tool',
  asks: 'would ask',
  runs: 'would run',
}

export interface ChangeWords {
  label: string
  subject: string
  detail?: string
}

export function wordsFor(change: Change, { sides }: Comparison): ChangeWords {
  const { kind, name, parent, action, toolCount, isLoss } = change
  const [added, removed, changed] = LABELS[kind]
  const isUnloaded = sides.kind === 'versions' && action === 'removed'
  const isTool = kind === 'granted tool' || kind === 'withheld tool'
  const details = [
    isTool ? toolDetail(change) : parent && `in ${parent.kind} ${code(parent.name)}`,
    toolCount && `with ${count(toolCount, 'tool')}`,
    valueDetail(change),
    sinceDetail(change),
  ]
  return {
    label:
      kind === 'call'
        ? callLabel(change)
        : isUnloaded && isLoss
          ? `${capitalized(kind)} no longer loads`
          : isException(change)
            ? `Exception ${action}`
            : { added, removed, changed }[action],
    subject: isTool && parent ? parent.name : name,
    detail: details.filter(Boolean).join(', ') || undefined,
  }
}

function isException({ kind, name }: Change): boolean {
  return kind.endsWith(' rule') && hasException(name)
}

function callLabel({ from, to, effect }: Change): string {
  if (effect === 'widens') return from === 'asks' ? 'No longer asks first' : 'No longer denied'
  return from === 'runs' ? 'No longer runs' : to === 'denied' ? 'Now denied' : 'No longer offered'
}

function toolDetail({ name, parent, effect }: Change): string {
  return `the ${parent?.kind} ${effect === 'widens' ? 'gains' : 'loses'} ${name === '*' ? 'the use of every tool' : code(name)}`
}

function valueDetail({ kind, action, from, to, decider, effect }: Change): string | undefined {
  if (kind === 'guard' || kind === 'hook')
    return (to ?? from) ? `on ${code(to ?? from ?? '')}` : 'as a module'
  if (kind === 'variable' && action === 'changed') return to
  if (kind === 'plugin' && action === 'removed' && effect === 'widens') return 'and its guards with it'
  if (kind === 'call') {
    const now = `it ${CALL_OUTCOMES[to ?? ''] ?? 'gets through'}`
    if (!decider) return now
    return effect === 'widens' && from === 'denied'
      ? `${deciderText(decider)} refused it, and now ${now}`
      : `${now}, by ${deciderText(decider)}`
  }
  if (action === 'changed' && from && to) return `from ${from} to ${to}`
  return to ?? from
}

function sinceDetail({ since }: Change): string | undefined {
  return (
    since &&
    (since.after ? `since a version after ${since.after}, up to ${since.first}` : `since ${since.first}`)
  )
}

export function sentenceFor({ label, subject, detail }: ChangeWords): {
  subject: string
  title: string
  cause?: string
} {
  return { subject, title: `${label}: ${code(subject)}`, cause: detail }
}

/** The calls that went uncompared for one reason are one entry. */
export function unknownTexts(unknown: Unknown[]): string[] {
  const groups = groupBy(unknown, (each) => (each.kind === 'call' ? each.why : each))
  return [
    ...new Set(
      [...groups.values()].flatMap(([first, ...more]) => (first ? unknownText(first, more.length) : [])),
    ),
  ]
}

function unknownText({ kind, name = '', parent, why }: Unknown, others: number): string {
  if (why === 'project-ignored') return 'the checkout’s settings, hooks and servers, which this step ignores'
  if (parent?.kind === 'server') return `the tools of ${code(parent.name)}, which did not run on both sides`
  if (kind === 'call') {
    const calls = others > 0 ? `${code(name)} and ${count(others, 'more call')}` : code(name)
    return `${calls}, ${why === 'generated' ? 'since a hook of the base lacks a build or a package' : 'which one side did not decide'}`
  }
  if (why === 'generated') return `${code(name)}, which no commit holds`
  return parent
    ? `the skills and agents of ${code(parent.name)}, which did not load on both sides`
    : `each ${kind}, which one version does not report`
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
