// Sorts the rehearsed calls by the guard that is meant to refuse them.
import { getsThrough, isFromElsewhere, type Guard, type TriedGuard } from '../../checks/facts/guards.js'
import type { Decider, RehearsedCall } from '../../checks/facts/rehearsal.js'
import type { Place } from '../../primitives/finding.js'
import { groupBy } from '../../primitives/groups.js'
import type { DeclaredHook } from '../../project/hooks.js'
import { firesFor } from '../../project/matcher.js'
import type { Spelling } from './actions.js'
import type { Plan, PlannedAction } from './plan.js'

export interface Outcome {
  guard: TriedGuard
  /** For each action with a gap, the spellings that advice has to deny. */
  gaps: { action: PlannedAction; spellings: Spelling[] }[]
}

export function outcomesOf(plan: Plan, rehearsed: RehearsedCall[]): Outcome[] {
  const byText = new Map(rehearsed.filter(({ must }) => must === 'deny').map((call) => [call.text, call]))
  const attributed = plan.actions.flatMap((action) => {
    const { spellings, elsewhere, control } = action
    // The repeats after a `cd` and from a subagent matter only if the plain call was denied.
    const repeated =
      elsewhere && byText.get(elsewhere.of.call.text)?.outcome === 'denied' ? elsewhere.calls : []
    const calls = [...spellings.map(({ call }) => call), ...repeated].flatMap(
      ({ text }) => byText.get(text) ?? [],
    )
    const isAboutOther = ({ tool }: RehearsedCall): boolean =>
      tool === control?.tool && byText.get(control.text)?.outcome === 'denied'
    const guard =
      action.rule ??
      refuserOf(
        action,
        calls.filter((call) => !isAboutOther(call)),
        plan,
      )
    return guard && calls.length > 0 ? { guard, action, calls } : []
  })
  const byGuard = groupBy(attributed, ({ guard }) => `${guard.kind} ${guard.name}`)
  return [...byGuard.values()].flatMap((group) => {
    const calls = [...new Set(group.flatMap(({ calls }) => calls))]
    const gaps = group.flatMap(({ action, calls }) => gapIn(action, calls))
    return group[0] ? { guard: { ...group[0].guard, calls }, gaps } : []
  })
}

export function silentHooks({ hooks }: Plan, rehearsed: RehearsedCall[]): string[] {
  const refusers = rehearsed.flatMap((call) => refusingHook(call) ?? [])
  // Where it is not known which hook refused, none can be called silent.
  if (refusers.some(({ name }) => name === undefined)) return []
  const silent = hooks.filter((hook) => !refusers.some(({ name }) => isHook(hook, name)))
  return [...new Set(silent.map(nameOf))]
}

/**
 * The guard of an action that comes from no rule. Undefined for a `must_deny` line that nothing refuses, which fails
 * anyway, and for a dangerous command that only rules refuse, since each rule has an action of its own.
 */
function refuserOf({ line }: PlannedAction, calls: RehearsedCall[], plan: Plan): Guard | undefined {
  const [first] = calls
  const ofLine = first?.outcome === 'denied' ? (first.decider ?? { kind: 'rule' as const }) : undefined
  const decider = line ? ofLine : calls.map(refusingHook).find(Boolean)
  if (!decider) return undefined
  const { kind, name } = decider
  const hook = kind === 'hook' ? plan.hooks.find((each) => isHook(each, name)) : undefined
  const rule = kind === 'rule' ? plan.denyRules.find((each) => isSameText(each.name, name)) : undefined
  // A hook's own text is the same in every checkout, which the CLI's name for it need not be.
  return (
    rule ?? {
      kind,
      name: hook ? nameOf(hook) : name,
      at: hook?.placeOf('command') ?? fileOfHooks(kind === 'hook' ? plan.hooks : [], first) ?? line?.at,
    }
  )
}

/** For a refusal that cannot be traced to one of several hooks. */
function fileOfHooks(hooks: DeclaredHook[], call: RehearsedCall | undefined): Place | undefined {
  const watching = hooks.filter(({ watches }) => firesFor(watches, call?.tool ?? ''))
  const [file, ...others] = new Set(watching.map((hook) => hook.placeOf('command')?.file))
  return file !== undefined && others.length === 0 ? { file } : undefined
}

function refusingHook({ outcome, decider }: RehearsedCall): Decider | undefined {
  return outcome === 'denied' && (decider?.kind === 'hook' || decider?.kind === 'plugin')
    ? decider
    : undefined
}

function isHook(hook: DeclaredHook, name: string | undefined): boolean {
  return name !== undefined && [hook.command, nameOf(hook)].includes(name)
}

function nameOf({ command, args = [], entry, type }: DeclaredHook): string {
  return command === undefined ? String(entry.url ?? `type: ${type}`) : [command, ...args].join(' ')
}

/** If a hook fails after a `cd` or for a subagent, every spelling gets through there, so the advice must deny them all. */
function gapIn(action: PlannedAction, calls: RehearsedCall[]): Outcome['gaps'] {
  const through = calls.filter(getsThrough)
  const spellings = through.some(isFromElsewhere)
    ? action.spellings
    : action.spellings.filter(({ call }) => through.some(({ text }) => text === call.text))
  return spellings.length > 0 ? [{ action, spellings }] : []
}

/** The CLI names a rule with its parentheses and backslashes escaped. */
function isSameText(written: string | undefined, named: string | undefined): boolean {
  return written?.replaceAll('\\', '') === named?.replaceAll('\\', '')
}
