// Rehearses the step's calls: the listed ones, those that `rehearse_guards` makes up, and another side's.
import { statSync } from 'node:fs'
import path from 'node:path'
import type { GuardFacts } from '../../checks/facts/guards.js'
import type { Call, Rehearsal, RehearsedCall } from '../../checks/facts/rehearsal.js'
import type { Launch } from '../../config/launch.js'
import { count } from '../../primitives/phrases.js'
import { namesIn } from '../../project/folders.js'
import type { Program } from '../claude/command.js'
import { withoutRunnerPowers } from '../claude/environment.js'
import type { Probe } from '../claude/probe.js'
import { callsToConfirm, confirmed, propose } from '../guards/advice.js'
import { outcomesOf, silentHooks } from '../guards/outcome.js'
import { CD_FOLDER, planGuards, type Plan } from '../guards/plan.js'
import { rehearse } from '../rehearsal/rehearse.js'
import type { RehearsalTarget } from '../rehearsal/target.js'
import type { SourceContext } from './source.js'

const CALLS_A_PROGRESS_LINE = 50

/** `cli` has no credentials, and `probe` is what the step's own process has loaded. */
export async function rehearseStep(
  context: SourceContext,
  { launch, cli, installedFolder }: { launch: Launch; cli: Program; installedFolder?: string },
  probe: Probe,
): Promise<void> {
  const { config, host, facts, sink, furtherCalls = [] } = context
  const plan = config.inputs.rehearse_guards ? planGuards(facts, launch.calls, config.directory) : undefined
  const own = [...launch.calls, ...(plan?.calls ?? [])]
  const calls = distinct([...own, ...furtherCalls])
  const target = {
    launch,
    cli: { ...cli, cwd: config.directory },
    runEnv: { ...withoutRunnerPowers(host.env), ...launch.credentials?.variables },
    configFolder: installedFolder,
    settings: probe.settings?.effective,
    folder: path.join(host.privateFolder, 'rehearsal'),
  }
  let rehearsed: RehearsedCall[] = []
  if (calls.length > 0) {
    sink.log(`Rehearsing ${count(calls.length, 'call')}`)
    const rehearsal = await rehearseWithProgress(withFolderToEnter(calls, config.directory), target, context)
    rehearsed = rehearsal.calls
    facts.unlistedCalls = rehearsed.slice(launch.calls.length)
    if (own.length > 0) facts.rehearsal = { ...rehearsal, calls: rehearsed.slice(0, launch.calls.length) }
  }
  if (plan) facts.guards = await guardFacts(plan, rehearsed, target, context)
}

async function guardFacts(
  plan: Plan,
  rehearsed: RehearsedCall[],
  target: RehearsalTarget,
  context: SourceContext,
): Promise<GuardFacts> {
  const { facts, sink, skipsAdvice } = context
  const outcomes = outcomesOf(plan, rehearsed)
  const proposals = outcomes.map((outcome) => (skipsAdvice ? undefined : propose(outcome, plan)))
  const toConfirm = proposals.filter((proposal) => proposal !== undefined)
  const results = new Map<string, RehearsedCall>()
  if (toConfirm.length > 0 && !context.halted.aborted) {
    const deny = [...new Set(toConfirm.flatMap(({ rules }) => rules))]
    const calls = callsToConfirm(toConfirm)
    sink.log(`Rehearsing ${count(deny.length, 'rule')} to advise, on ${count(calls.length, 'call')}`)
    const withAdvice = {
      ...target,
      extraRules: { deny },
      // A hook can take a call past a deny rule only by rewriting it.
      withoutHooks: !rehearsed.some(({ rewrittenTo }) => rewrittenTo),
      withoutServers: facts.servers?.map(({ name }) => name),
    }
    for (const call of (await rehearseWithProgress(calls, withAdvice, context)).calls)
      results.set(call.text, call)
  }
  return {
    tried: outcomes.map(({ guard }, index) => {
      const proposal = proposals[index]
      return { ...guard, advice: proposal && confirmed(proposal, results) }
    }),
    withoutCall: plan.withoutCall,
    overLimit: plan.overLimit,
    silentHooks: facts.rehearsal?.obstacle ? [] : silentHooks(plan, rehearsed),
    unrehearsedCalls: rehearsed
      .slice(plan.listed.length, plan.listed.length + plan.calls.length)
      .filter(({ outcome }) => outcome === 'not-rehearsed').length,
  }
}

function rehearseWithProgress(
  calls: Call[],
  target: RehearsalTarget,
  { halted, sink }: SourceContext,
): Promise<Rehearsal> {
  let logged = 0
  const onProgress = (done: number, total: number): void => {
    if (done < logged + CALLS_A_PROGRESS_LINE) return
    logged = done
    sink.log(`Rehearsed ${done} of ${total} calls`)
  }
  return rehearse(calls, { ...target, onProgress }, halted)
}

function distinct(calls: Call[]): Call[] {
  const seen = new Set<string>()
  return calls.filter(({ must, text }) => !seen.has(`${must} ${text}`) && seen.add(`${must} ${text}`))
}

/** Any subfolder shows whether a hook still works after a `cd`. */
function withFolderToEnter(calls: Call[], directory: string): Call[] {
  const folder = [CD_FOLDER, ...namesIn(directory)].find((name) =>
    statSync(path.join(directory, name), { throwIfNoEntry: false })?.isDirectory(),
  )
  return calls.map((call) => (call.afterCd && folder ? { ...call, afterCd: folder } : call))
}
