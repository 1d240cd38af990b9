// Inspects a step's checkout, and with it the base commit or the other version that the step asks for.
import type { Approval, MissingBase } from '../checks/facts/change.js'
import type { StepFacts } from '../checks/facts/facts.js'
import type { Base } from '../checks/judge/old-findings.js'
import type { Config } from '../config/config.js'
import type { StepContext } from '../inspect/inspect.js'
import { reasonOf, SetupError } from '../primitives/errors.js'
import { code } from '../primitives/phrases.js'
import { compareWithBase } from './against-base.js'
import { compareWithVersion } from './against-version.js'
import { approvalOf, approversOfBase } from './approval.js'
import { readCommits, type Commits } from './commits.js'
import { wantedBase } from './git/event-base.js'

export async function inspectAndCompare(
  config: Config,
  context: StepContext,
  deadlineAt: number,
  inspectCheckout: (config: Config) => Promise<StepFacts>,
): Promise<{ facts: StepFacts; base?: Base }> {
  const { commits, approval, ...prepared } = await prepare(config, context)
  const isRefused = prepared.missingBase?.origin === 'input' && !context.halted.aborted
  const facts = await inspectCheckout(
    isRefused ? { ...config, errors: [invalidBase(config, prepared.missingBase?.cause)] } : config,
  )
  if (!isRefused) facts.missingBase = prepared.missingBase
  facts.isProjectUntrusted =
    config.inputs.project_config === 'auto' && config.launch?.projectNote !== undefined
  facts.approval = approval
  if (!facts.repo || (config.inputs.compare_version === undefined && !commits)) return { facts }

  let base: Base | undefined
  try {
    if (commits) {
      const outcome = await compareWithBase(config, facts, commits, context)
      if ('comparison' in outcome) ({ base, comparison: facts.comparison } = outcome)
      else if (outcome.missingBase.origin === 'input') throw invalidBase(config, outcome.missingBase.cause)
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

/** All that needs the token. It is empty where the step has no use for a base. */
export async function prepare(
  config: Config,
  context: StepContext,
): Promise<{ commits?: Commits; missingBase?: MissingBase; approval?: Approval }> {
  const { inputs } = config
  if (inputs.mode !== 'check' || config.errors.length > 0) return {}
  const wanted = inputs.compare_version ? undefined : wantedBase(inputs, context.host.env)
  if (!wanted) return inputs.only_new ? { missingBase: { cause: whyNoneIsWanted(config) } } : {}
  let commits: Commits
  try {
    commits = await readCommits(wanted, config, context)
  } catch (error) {
    const needsApproval = wanted.reviewed && inputs.approvers.length > 0
    return {
      missingBase: { origin: wanted.origin, cause: reasonOf(error) },
      approval: needsApproval ? { approvers: inputs.approvers, outdated: [] } : undefined,
    }
  }
  const approvers = wanted.reviewed ? (approversOfBase(commits, context.host.env) ?? inputs.approvers) : []
  return {
    commits,
    approval: approvers.length > 0 ? await approvalOf(approvers, commits, config, context) : undefined,
  }
}

function whyNoneIsWanted({ inputs }: Config): string {
  if (inputs.compare_version) return '`compare_version` takes its place'
  return inputs.compare_with_base
    ? 'neither `base_ref` nor the event names one'
    : '`compare_with_base` is false'
}

function invalidBase({ inputs }: Config, cause: string | undefined): SetupError {
  return new SetupError('input', {
    subject: 'base_ref',
    title: `The base ${code(inputs.base_ref ?? '')} cannot be compared with`,
    cause,
    fix: 'Give `base_ref` a branch, tag or commit that the checkout or its `origin` has, such as `main`.',
  })
}
