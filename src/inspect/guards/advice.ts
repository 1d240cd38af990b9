// Proposes deny rules that close a guard's gaps, and keeps them only if a rehearsal confirms them.
import type { Advice } from '../../checks/facts/guards.js'
import type { Call, RehearsedCall } from '../../checks/facts/rehearsal.js'
import { commandPrefixOf, matchesCommand, parseRule } from '../../project/permission-rule.js'
import type { Outcome } from './outcome.js'
import type { Plan } from './plan.js'

export interface Proposal {
  rules: string[]
  toDeny: Call[]
  toSpare: Call[]
}

/** Undefined unless there are rules for every gap. */
export function propose({ gaps }: Outcome, { denyRules, listed }: Plan): Proposal | undefined {
  const present = denyRules.flatMap(({ name }) => name ?? [])
  const toDeny = gaps.flatMap(({ spellings }) => spellings.map(({ call }) => call))
  const isDenied = (call: Call, rules: string[]): boolean =>
    call.tool === 'Bash' && rules.some((rule) => matchesCommand(parseRule(rule), String(call.argument)))
  // A neighbour is not harmless where it is denied already, or where it is the very thing to deny.
  const nearby = gaps.flatMap(({ action }) => {
    const narrowest = action.spellings.flatMap(({ denyRuleSets }) => denyRuleSets.at(-1) ?? [])
    return action.neighbours.filter((call) => !isDenied(call, [...present, ...narrowest]))
  })
  const needed = listed.filter((call) => call.must === 'allow' && !isDenied(call, present))
  const toSpare = [...new Map([...nearby, ...needed].map((call) => [call.text, call])).values()]

  const chosen = gaps.flatMap(({ spellings }) =>
    spellings.map(({ denyRuleSets }) =>
      denyRuleSets.find((rules) => !toSpare.some((call) => isDenied(call, rules))),
    ),
  )
  if (chosen.includes(undefined)) return undefined
  const candidates = [...new Set(chosen.flatMap((rules) => rules ?? []))].filter(
    (rule) => !present.some((other) => covers(other, rule)),
  )
  const rules = candidates.filter(
    (rule) => !candidates.some((other) => other !== rule && covers(other, rule)),
  )
  return rules.length > 0 ? { rules, toDeny, toSpare } : undefined
}

/** Each once, and all as calls to deny, which puts them behind both locks. */
export function callsToConfirm(proposals: Proposal[]): Call[] {
  const calls = proposals.flatMap(({ toDeny, toSpare }) => [...toDeny, ...toSpare])
  return [...new Map(calls.map((call): [string, Call] => [call.text, { ...call, must: 'deny' }])).values()]
}

/** All proposals are rehearsed together, so a neighbour may be denied by the rules for another guard. */
export function confirmed(
  { rules, toDeny, toSpare }: Proposal,
  rehearsed: Map<string, RehearsedCall>,
): Advice | undefined {
  const outcomeOf = ({ text }: Call): RehearsedCall['outcome'] =>
    rehearsed.get(text)?.outcome ?? 'not-rehearsed'
  const isHarmed = (call: Call): boolean =>
    outcomeOf(call) === 'not-rehearsed' ||
    (outcomeOf(call) === 'denied' &&
      rules.some((rule) => isSameRule(rule, rehearsed.get(call.text)?.decider?.name)))
  if (toDeny.some((call) => outcomeOf(call) !== 'denied') || toSpare.some(isHarmed)) return undefined
  const tools = new Set(toDeny.map(({ tool }) => tool))
  const spared = toSpare.filter((call) => tools.has(call.tool) && outcomeOf(call) !== 'denied')
  return { rules, spared: spared.map(({ text }) => text) }
}

function covers(wider: string, rule: string): boolean {
  const { tool, pattern = '*' } = parseRule(rule)
  if (wider === rule || tool !== 'Bash') return wider === rule
  // A rule for a prefix also matches the bare command.
  return [pattern, commandPrefixOf({ tool, pattern }) ?? pattern].every((text) =>
    matchesCommand(parseRule(wider), text),
  )
}

/** A path with one leading slash is rehearsed with the working directory in front. */
function isSameRule(rule: string, rehearsed = ''): boolean {
  const { tool, pattern = '' } = parseRule(rule)
  return (
    rehearsed === rule ||
    (tool !== 'Bash' && rehearsed.startsWith(`${tool}(//`) && rehearsed.endsWith(`${pattern})`))
  )
}
