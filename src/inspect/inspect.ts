// From a target, which a `Config` names, to facts. Nothing is judged or stored, so a step can do it more than once.
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import type { StepFacts } from '../checks/facts/facts.js'
import { hasCap, idleSpendInputs } from '../config/caps.js'
import type { Config } from '../config/config.js'
import { liveSource } from './sources/live.js'
import type { Sink, Source, SourceContext } from './sources/source.js'
import { workflowsSource } from './workflows/source.js'

/** What all inspections of one step share. */
export type StepContext = Omit<SourceContext, 'config' | 'facts'>

export const NO_SINK: Sink = { add() {}, backlog: () => undefined, log() {} }

/** Never rejects: what is thrown becomes a fact. */
export async function inspect(
  config: Config,
  context: StepContext,
  source: Source = modeSource,
): Promise<StepFacts> {
  const { policy, errors, unusedInputs } = config
  const facts: StepFacts = { policy, errors: [...errors], runs: [], lacks: {}, unusedInputs }
  try {
    if (errors.length === 0) await source({ ...context, config, facts })
  } catch (error) {
    facts.errors.push(error)
  }
  return facts
}

/** For any inspection but the step's own: it adds to neither the transcript nor the log, and may run beside others. */
export function inspectAside(config: Config, context: StepContext): Promise<StepFacts> {
  const host = { ...context.host, privateFolder: scratchFolder(context) }
  return inspect(config, { ...context, host, sink: NO_SINK })
}

/**
 * A new path in the step's private folder, which goes when the step ends, however it ends. Its name starts with that
 * folder's, so that a process marked with it is found too.
 */
export function scratchFolder({ host: { privateFolder } }: Pick<StepContext, 'host'>): string {
  return path.join(privateFolder, `${path.basename(privateFolder)}-${randomUUID().slice(0, 8)}`)
}

async function modeSource(context: SourceContext): Promise<void> {
  const { inputs, launch } = context.config
  context.facts.idleSpendInputs = idleSpendInputs(inputs)
  if (inputs.mode === 'spend' || hasCap(inputs)) {
    // It brings GitHub's client, which most steps do without.
    const { policyUnderCaps, spendSource } = await import('./sources/ledger.js')
    if (inputs.mode === 'spend') return spendSource(context)
    const policy = await policyUnderCaps(context)
    if (!policy) return
    context.facts.policy = policy
    context = { ...context, config: { ...context.config, policy } }
  }
  // It brings the tables of text encodings.
  if (!launch) return (await import('./sources/replay.js')).replaySource(context)
  await liveSource(context, launch)
  if (inputs.mode === 'check' && context.facts.repo) await workflowsSource(context)
}
