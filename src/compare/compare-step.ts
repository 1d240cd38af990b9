// Inspects a step's checkout, and with it the base commit or the other version that the step asks for.
import type { StepFacts } from '../checks/facts/facts.js'
import type { Base } from '../checks/judge/old-findings.js'
import type { Config } from '../config/config.js'
import type { StepContext } from '../inspect/inspect.js'
import { SetupError } from '../primitives/errors.js'
import { code } from '../primitives/phrases.js'
import { compareWithBase } from './against-base.js'
import { compareWithVersion } from './against-version.js'
import { copyBase } from './base-copy.js'

export async function inspectAndCompare(
  config: Config,
  context: StepContext,
  deadlineAt: number,
  inspectCheckout: (config: Config) => Promise<StepFacts>,
): Promise<{ facts: StepFacts; base?: Base }> {
  const copy = await copyBase(config, context)
  const missingBase = copy && 'cause' in copy ? copy : undefined
  const isRefused = missingBase?.origin === 'input' && !context.halted.aborted
  const facts = await inspectCheckout(
    isRefused ? { ...config, errors: [invalidInput(config, missingBase.cause)] } : config,
  )
  if (!isRefused) facts.missingBase = missingBase
  facts.isProjectUntrusted =
    config.inputs.project_config === 'auto' && config.launch?.projectNote !== undefined
  const hasOtherSide = config.inputs.compare_version !== undefined || (copy && !missingBase)
  if (!facts.repo || !hasOtherSide) return { facts }

  let base: Base | undefined
  try {
    if (copy && !('cause' in copy)) {
      const outcome = await compareWithBase(config, facts, copy, context)
      if ('base' in outcome) ({ base, comparison: facts.comparison } = outcome)
      else if (outcome.missingBase.origin === 'input') throw invalidInput(config, outcome.missingBase.cause)
      else facts.missingBase = outcome.missingBase
    } else {
      facts.comparison = await compareWithVersion(config, facts, context, deadlineAt)
    }
  } catch (error) {
    if (!context.halted.aborted) facts.errors.push(error)
  }
  if (!context.halted.aborted) return { facts, base }
  // Half a comparison would pass for a whole one.
  return { facts: { ...facts, comparison: undefined, missingBase: undefined, wasLeftUnchecked: true } }
}

function invalidInput({ inputs }: Config, cause: string): SetupError {
  return new SetupError('input', {
    subject: 'base_ref',
    title: `The base ${code(inputs.base_ref ?? '')} cannot be compared with`,
    cause,
    fix: 'Give `base_ref` a branch, tag or commit that the checkout or its `origin` has, such as `main`.',
  })
}
