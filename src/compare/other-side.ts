// What the inspections of a base commit and of another version share.
import { rehearsedCalls, type StepFacts } from '../checks/facts/facts.js'
import type { Call, RehearsedCall } from '../checks/facts/rehearsal.js'
import type { Config } from '../config/config.js'
import { inspectAside, type StepContext } from '../inspect/inspect.js'
import { reasonOf, SetupError } from '../primitives/errors.js'
import { count } from '../primitives/phrases.js'

/** The other side rehearses the checkout's calls beside its own. */
export function inspectOther(config: Config, checkout: StepFacts, context: StepContext): Promise<StepFacts> {
  return inspectAside(config, {
    ...context,
    skipsAdvice: true,
    furtherCalls: rehearsedCalls(checkout).map(asAsked),
  })
}

/** The checkout's facts, with the calls that only the other side has: those of a rule that is gone, above all. */
export async function withCallsOf(
  other: StepFacts,
  config: Config,
  facts: StepFacts,
  context: StepContext,
): Promise<StepFacts> {
  const known = new Set(rehearsedCalls(facts).map(({ text }) => text))
  const furtherCalls = rehearsedCalls(other).flatMap((call) => (known.has(call.text) ? [] : asAsked(call)))
  if (furtherCalls.length === 0) return facts
  context.sink.log(`Rehearsing ${count(furtherCalls.length, 'call')} of the base`)
  const inputs = { ...config.inputs, rehearse_guards: false }
  const launch = config.launch && { ...config.launch, calls: [] }
  const again = await inspectAside(withExecutable({ ...config, inputs, launch }, facts.executable), {
    ...context,
    furtherCalls,
  })
  const unrehearsed = furtherCalls.map((call): RehearsedCall => ({
    ...call,
    outcome: 'not-rehearsed',
    hooks: [],
  }))
  return {
    ...facts,
    unlistedCalls: [...(facts.unlistedCalls ?? []), ...(again.unlistedCalls ?? unrehearsed)],
  }
}

function asAsked({ text, must, tool, argument, afterCd, isFromSubagent }: RehearsedCall): Call {
  return { text, must, tool, argument, afterCd, isFromSubagent }
}

export function withExecutable(config: Config, executable: string | undefined): Config {
  return { ...config, inputs: { ...config.inputs, path_to_claude_code_executable: executable } }
}

/** Undefined if the CLI said what it had loaded. */
export function whyUninspected({ repo, errors: [error], failedStart }: StepFacts): string | undefined {
  if (error) return (error instanceof SetupError && error.findings[0]?.cause) || reasonOf(error)
  if (repo) return undefined
  const { startError, stderr } = failedStart?.exit ?? {}
  return startError || stderr || 'it ended without an answer'
}
