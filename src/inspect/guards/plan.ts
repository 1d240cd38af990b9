// Chooses the calls that `rehearse_guards` makes up. The same guards always give the same calls.

import type { StepFacts } from '../../checks/facts/facts.js'
import { MOST_DERIVED_CALLS, type Guard } from '../../checks/facts/guards.js'
import type { Call } from '../../checks/facts/rehearsal.js'
import { fullToolNames } from '../../checks/facts/server-tools.js'
import { portablePath, relativePath } from '../../primitives/paths.js'
import type { DeclaredHook } from '../../project/hooks.js'
import { firesFor } from '../../project/matcher.js'
import { matchesCommand, parseRule } from '../../project/permission-rule.js'
import { settingsPaths } from '../../project/settings-files.js'
import { actionOfCall, actionOfRule, dangerousActions, type Action, type Spelling } from './actions.js'

export interface PlannedAction extends Action {
  /** Absent for a `must_deny` line and a well-known dangerous command, which belong to whatever refuses them. */
  rule?: Guard
  line?: Call
  /** One of the spellings again, after a `cd` and from a subagent. */
  elsewhere?: { of: Spelling; calls: Call[] }
}

export interface Plan {
  actions: PlannedAction[]
  /** Each once, and none that is listed. No text depends on where the checkout lies. */
  calls: Call[]
  listed: Call[]
  denyRules: Guard[]
  hooks: DeclaredHook[]
  withoutCall: string[]
  overLimit: string[]
}

/** Nearly every checkout with a guard has this folder. */
export const CD_FOLDER = '.claude'

export function planGuards(
  facts: Pick<StepFacts, 'settings' | 'repo' | 'servers'>,
  listed: Call[],
  directory: string,
): Plan {
  const denyRules = denyRulesOf(facts)
  const hooks = (facts.repo?.componentSets ?? [])
    .flatMap(({ plugin, hooks }) => (plugin?.isFound ? [] : hooks))
    .filter(({ event, file }) => event === 'PreToolUse' && !file?.endsWith('.md'))
  const meetsHook = ({ call }: Spelling): boolean => hooks.some(({ watches }) => firesFor(watches, call.tool))
  const serverTools = (facts.servers ?? []).flatMap(fullToolNames)
  const ofRules = denyRules.map((rule) => ({
    rule,
    action: actionOfRule(rule.name, { serverTools, anchor: anchorOf(rule, directory) }),
  }))
  const wanted: PlannedAction[] = [
    ...dangerousActions().filter(({ spellings }) => spellings.some(meetsHook)),
    ...listed.filter(({ must }) => must === 'deny').map((line) => ({ ...actionOfCall(line), line })),
    ...ofRules.flatMap(({ rule, action }) => (action ? { ...action, rule } : [])),
  ]

  const allowed = new Set(listed.filter(({ must }) => must === 'allow').map(({ text }) => text))
  const known = new Set(listed.map(({ text }) => text))
  const withoutCall = ofRules.flatMap(({ rule, action }) => (action ? [] : rule.name))
  const plan: Plan = { actions: [], calls: [], listed, denyRules, hooks, withoutCall, overLimit: [] }
  for (const each of wanted) {
    const spellings = each.spellings.filter(({ call }) => !allowed.has(call.text))
    const action = { ...each, spellings, elsewhere: elsewhereOf(spellings.filter(meetsHook), each.rule) }
    const fresh = [
      ...spellings.map(({ call }) => call),
      ...(action.elsewhere?.calls ?? []),
      ...(action.control ? [action.control] : []),
    ].filter(({ text }) => !known.has(text))
    if (plan.calls.length + fresh.length > MOST_DERIVED_CALLS) {
      plan.overLimit.push(action.rule?.name ?? action.line?.text ?? '')
      continue
    }
    for (const { text } of fresh) known.add(text)
    plan.calls.push(...fresh)
    plan.actions.push(action)
  }
  return plan
}

/** A rule that is written twice is one guard. */
function denyRulesOf({ settings }: Pick<StepFacts, 'settings'>): (Guard & { name: string })[] {
  const rules = new Map<string, Guard & { name: string }>()
  for (const { list, rule: name, at } of settings?.guards ?? [])
    if (list === 'deny' && !rules.has(name)) rules.set(name, { kind: 'rule', name, at })
  return [...rules.values()]
}

/** In the project's own settings a path starts at the project, and in any other file at that file's folder. */
function anchorOf({ at }: Guard, directory: string): string {
  const file = at ? relativePath(directory, at.file) : ''
  return settingsPaths('.').map(portablePath).includes(file) ? '' : file.replace(/\/?[^/]*$/, '')
}

/** A rule holds in every folder and for every agent, so only a spelling that a hook may have to refuse is repeated. */
function elsewhereOf(spellings: Spelling[], rule: Guard | undefined): PlannedAction['elsewhere'] {
  const parsed = rule?.name ? parseRule(rule.name) : undefined
  const of = spellings.find(
    ({ call: { argument } }) =>
      !parsed || (parsed.tool === 'Bash' && !matchesCommand(parsed, String(argument))),
  )
  if (!of) return undefined
  const { call } = of
  const calls = [
    { ...call, text: `${call.text} after a cd`, afterCd: CD_FOLDER },
    { ...call, text: `${call.text} from a subagent`, isFromSubagent: true },
  ]
  return { of, calls }
}
