// A change in words. The findings and the report share them.
import { groupBy } from '../../../primitives/groups.js'
import { code, count, someOf } from '../../../primitives/phrases.js'
import { isException, parseRule } from '../../../project/permission-rule.js'
import type { Change, Comparison, ItemKind, Unknown } from '../../facts/change.js'
import { detailOf, isGuardsScript, isToolList } from './details.js'

const UNKNOWN = 'Effect unknown'

// prettier-ignore
const LABELS: Record<ItemKind, [added: string, removed: string, changed: string]> = {
  'call': ['', '', 'Decided otherwise'],
  'deny rule': ['Now denied', 'No longer denied', 'Rule changed'],
  'ask rule': ['Now asks first', 'No longer asks first', 'Rule changed'],
  'allow rule': ['Now allowed', 'No longer allowed', 'Rule changed'],
  'rule order': ['Exception moved', 'Exception moved', 'Exception moved'],
  'directory': ['New directory', 'Directory removed', 'Directory changed'],
  'mode': ['', '', 'Permission mode'],
  'hooks off': ['Hooks turned off', 'Hooks turned on', ''],
  'guard': ['New hook', 'Guard removed', 'Guard changed'],
  'hook': ['New hook', 'Hook removed', 'Hook changed'],
  'server': ['New server', 'Server removed', 'Server changed'],
  'tool': ['New tool', 'Tool removed', ''],
  'plugin': ['New plugin', 'Plugin removed', 'Plugin changed'],
  'marketplace': ['New marketplace', 'Marketplace removed', 'Marketplace changed'],
  'program': ['Runs a command', 'No longer runs a command', 'Runs another command'],
  'setting': ['Setting added', 'Setting removed', 'Setting changed'],
  'variable': ['Variable set', 'Variable unset', 'Variable changed'],
  'granted tool': ['More tools', 'Fewer tools', ''],
  'withheld tool': ['Fewer tools', 'More tools', ''],
  'policy': ['Policy entry added', 'Policy entry removed', 'Policy entry changed'],
  'skill': ['New skill', 'Skill removed', 'Skill renamed'],
  'agent': ['New agent', 'Agent removed', 'Agent renamed'],
  'built-in agent': ['Built-in agent replaced', 'Built-in agent restored', ''],
  'command': ['New command', 'Command removed', 'Command renamed'],
  'context': ['', '', 'Context size'],
  'instructions': ['New instructions', 'Instructions removed', 'Instructions changed'],
  'code': ['Code added', 'Code removed', 'Code changed'],
  'key': [UNKNOWN, UNKNOWN, UNKNOWN],
  'file': ['File added', 'File removed', 'File changed'],
  'unloaded': ['Does not load', 'Loads again', 'Does not load'],
  'submodule': ['New submodule', 'Submodule removed', 'Submodule changed'],
  'unfollowed': [UNKNOWN, UNKNOWN, UNKNOWN],
  'step': ['New step', 'Step removed', 'Step changed'],
  'trigger': ['New trigger', 'Trigger removed', 'Trigger changed'],
  'starters': ['More may start it', 'Fewer may start it', 'Others may start it'],
  'token': ['Token may do more', 'Token may do less', 'Token may do more'],
  'own step': ['Check loosened', 'Check loosened', 'Check loosened'],
}

export interface ChangeWords {
  label: string
  subject: string
  detail?: string
}

export function wordsFor(change: Change, { sides }: Pick<Comparison, 'sides'>): ChangeWords {
  const { kind, name, parent, action, isLoss } = change
  const isUnloaded = sides.kind === 'versions' && action === 'removed' && isLoss && kind !== 'call'
  return {
    label: isUnloaded ? `${kind.charAt(0).toUpperCase()}${kind.slice(1)} no longer loads` : labelOf(change),
    subject: isToolList(kind) && parent ? parent.name : kind === 'trigger' ? name.replace(/: \*$/, '') : name,
    detail: detailOf(change),
  }
}

function labelOf(change: Change): string {
  const { kind, name, action, effect, from, to } = change
  if (isGuardsScript(change)) return 'Guard changed'
  const [added, removed, changed] = LABELS[kind]
  if (kind === 'call' && effect === 'widens')
    return from === 'asks' ? 'No longer asks first' : 'No longer denied'
  if (kind === 'call')
    return from === 'runs' ? 'No longer runs' : to === 'denied' ? 'Now denied' : 'No longer offered'
  if (kind.endsWith(' rule') && isException(parseRule(name))) return `Exception ${action}`
  if (kind === 'file' && effect === 'widens') return UNKNOWN
  if (kind === 'key' && effect !== 'widens') return 'Setting removed'
  if (kind === 'starters' && action === 'added' && name.endsWith(': *')) return 'Anyone may start it'
  if (kind === 'token' && effect === 'narrows') return removed
  if (kind === 'own step' && effect !== 'widens')
    return effect === 'narrows' ? 'Check tightened' : 'Check changed'
  return { added, removed, changed }[action]
}

export function sentenceFor({ label, subject, detail }: ChangeWords): {
  subject: string
  title: string
  cause?: string
} {
  return { subject, title: `${label}: ${code(subject)}`, cause: detail }
}

/** The entry of `ignore` for one row. A `?` stands for what a line cannot hold. */
export function ignoreLineFor(subject: string): string {
  return `change/widens ${subject.replace(/[`#\r\n]|^["'\s]|\s$/g, '?')}`
}

const ROLE_NAMES: Record<string, string> = {
  'role:write': 'someone with write access',
  'role:maintain': 'a maintainer',
  'role:admin': 'an administrator',
}

/** Such as "`lead` or a maintainer". */
export function approverNames(approvers: string[]): string {
  const names = approvers.map((each) => (each.startsWith('role:') && ROLE_NAMES[each]) || code(each))
  return names.length > 0 ? someOf(names, 5, ' or ') : 'an approver other than its author'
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
  if (why === 'project-ignored')
    return 'what the checkout’s hooks and servers do once they run, since this step ignores them'
  if (parent?.kind === 'server') return `the tools of ${code(parent.name)}, which did not run on both sides`
  if (kind === 'call') {
    const calls = others > 0 ? `${code(name)} and ${count(others, 'more call')}` : code(name)
    return `${calls}, ${why === 'generated' ? 'since a hook of the base lacks a build or a package' : 'which one side did not decide'}`
  }
  return why === 'generated'
    ? `${code(name)}, which no commit holds`
    : `each ${kind}, which one version does not report`
}
