// The two uses of repairs: `--fix` makes them in the checkout, and the Action makes them in a copy, for its patch.
import { realpathSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { judge, type Verdict } from '../checks/judge/judge.js'
import type { StepFacts } from '../checks/facts/facts.js'
import type { RepairReport, RepairsReport } from '../checks/report/repairs.js'
import { readConfig, type Config } from '../config/config.js'
import { configElsewhere } from '../config/elsewhere.js'
import { withoutRunnerPowers } from '../inspect/claude/environment.js'
import { clearHome } from '../inspect/claude/home.js'
import { haltFor } from '../inspect/halt.js'
import { inspectAside, NO_SINK, scratchFolder, type StepContext } from '../inspect/inspect.js'
import type { Host } from '../inspect/sources/source.js'
import { reasonOf } from '../primitives/errors.js'
import { logLine } from '../primitives/log-text.js'
import type { Redactor } from '../primitives/redact/redactor.js'
import { isInside } from '../project/folders.js'
import { checkoutOf } from './bounds.js'
import { copyWorkspace } from './copy.js'

import { listRepair, listSetbacks } from './listing.js'
import { repairInPasses, type Checked, type Repairer, type Repairs } from './passes.js'
import { patchOf, SecretLines } from './patch.js'
import { planRepairs, type PlannedRepair } from './plan.js'

export interface RepairJob {
  config: Config
  host: Host
  redactor: Redactor
  wantsPatch?: boolean
  /** What `--fix` has done before this check. */
  fixed?: RepairReport[]
}

interface Judged {
  facts: StepFacts
  verdict: Verdict
}

/** Makes every repair in the checkout. */
export async function fixCheckout(job: RepairJob): Promise<RepairReport[]> {
  const { config, host } = job
  const readAgain = (): Promise<Config> => readConfig(config.raw, host.env, config.workspace)
  const repairs = await within(config.policy.timeoutMinutes, job, (context) => repair(readAgain, context))
  const made = repairs.made.map((each) => listRepair(each, 'made', config.workspace))
  return [...made, ...listSetbacks(repairs, config.workspace)]
}

/** Says what `--fix` would fix, and writes the patch if one is wanted. Never rejects, and never changes the checkout. */
export async function offerRepairs(
  job: RepairJob,
  { facts, verdict }: Judged,
  { patchFile, deadlineAt, notes }: { patchFile?: string; deadlineAt: number; notes: string[] },
): Promise<RepairsReport | undefined> {
  const { config, host, wantsPatch, fixed } = job
  const minutesLeft = (deadlineAt - Date.now()) / 60_000
  const { planned } = await checkedOf({ facts, verdict }, config, host, host.cancelled).catch(
    (error: unknown) => {
      notes.push(`No repairs are offered, since they could not be judged: ${reasonOf(error)}.`)
      return { planned: [] }
    },
  )
  if (fixed) {
    const setbacks = fixed.filter(({ status }) => status !== 'made')
    return { repairable: Math.max(0, planned.length - setbacks.length), changes: fixed }
  }
  if (planned.length === 0) return undefined
  try {
    if (wantsPatch && patchFile && minutesLeft > 0 && !host.cancelled.aborted && !host.crashed?.aborted)
      return await within(minutesLeft, job, (context) => writePatch(patchFile, config, planned, context))
  } catch (error) {
    notes.push(`The patch of repairs was not made: ${reasonOf(error)}.`)
  }
  return {
    repairable: planned.length,
    changes: planned.map((each) => listRepair(each, 'offered', config.workspace)),
  }
}

async function within<T>(
  minutes: number,
  { host, redactor }: RepairJob,
  work: (context: StepContext) => Promise<T>,
): Promise<T> {
  const halt = haltFor(host, minutes)
  try {
    return await work({ host, redactor, sink: NO_SINK, halted: halt.signal })
  } finally {
    halt.release()
    clearHome(host.privateFolder, (line) => host.print([redactor.text(logLine(line))]))
  }
}

async function writePatch(
  file: string,
  config: Config,
  planned: PlannedRepair[],
  context: StepContext,
): Promise<RepairsReport> {
  const { host, redactor, halted } = context
  const checkout = checkoutOf(config)
  const root = isInside(config.workspace, checkout) ? config.workspace : checkout
  const git = { executable: 'git', cwd: checkout, env: withoutRunnerPowers(host.env), finished: halted }
  // A plugin or a project may be known by its folder's name.
  const target = path.join(scratchFolder(context), path.basename(root))
  await copyWorkspace(root, target, git, [config.directory, ...planned.map((each) => each.file)])
  const copy = realpathSync(target)
  const inCopy = (place: string): string => path.join(copy, path.relative(root, place))

  const env = { ...host.env, GITHUB_WORKSPACE: copy }
  const ownHost = { ...host, env, workspace: copy, sessionsFolder: scratchFolder(context) }
  const secrets = new SecretLines(redactor)
  const withheld = new Map<string, RepairReport>()
  const withhold = (each: PlannedRepair): void => {
    const listed = listRepair(each, 'offered', copy, 'its lines in a patch would show a secret')
    withheld.set(`${listed.file} ${listed.description}`, listed)
  }
  const accepts = (each: PlannedRepair): boolean => {
    const showsSecret = secrets.areShownBy(each)
    if (showsSecret) withhold(each)
    return !showsSecret
  }
  const repairs = await repair(
    async () =>
      withoutPrompt(await configElsewhere({ ...config, workspace: root }, env, { from: root, to: copy })),
    { ...context, host: ownHost },
    accepts,
  )
  if (halted.aborted) throw new Error('the step was stopped first')

  const patch = patchOf(repairs.made, checkout, inCopy(checkout), secrets)
  patch.withheld.forEach(withhold)
  const included = repairs.made.filter((each) => !patch.withheld.has(each))
  const changes = [
    ...included.map((each) => listRepair(each, 'in_patch', copy)),
    ...withheld.values(),
    ...listSetbacks(repairs, copy),
  ]
  if (changes.length === 0) throw new Error('a copy of the checkout did not have the same findings')
  if (patch.text) writeFileSync(file, patch.text)
  return { repairable: Math.max(0, planned.length - repairs.undone.length), changes }
}

function repair(
  readAgain: () => Promise<Config>,
  context: StepContext,
  accepts?: Repairer['accepts'],
): Promise<Repairs> {
  // Inputs may name files, which a repair may have changed.
  const check = async (): Promise<Checked> => {
    const config = await readAgain()
    const facts = await inspectAside(config, context)
    return checkedOf(
      { facts, verdict: judge(facts, config.verdictOptions) },
      config,
      context.host,
      context.halted,
    )
  }
  return repairInPasses({ check, halted: context.halted, accepts })
}

async function checkedOf(
  { facts, verdict }: Judged,
  config: Config,
  host: Host,
  halted: AbortSignal,
): Promise<Checked> {
  const root = checkoutOf(config)
  const findings = verdict.gates.flatMap((gate) => gate.findings)
  const possible = config.launch ? planRepairs(findings, root) : []
  if (possible.length === 0) return { findings, planned: [] }

  const { harmlessOf } = await import('./harmless.js')
  const planned = await harmlessOf(possible, {
    root,
    config,
    facts,
    env: withoutRunnerPowers(host.env),
    halted,
  })
  return { findings, planned }
}

/** The repairs of a `run` are checked with what it loaded, and at no cost. */
function withoutPrompt({ inputs, launch, verdictOptions, ...config }: Config): Config {
  return {
    ...config,
    inputs: { ...inputs, mode: 'check' },
    launch: launch && { ...launch, prompt: undefined, credentials: undefined, sessionsFolder: undefined },
    verdictOptions: { ...verdictOptions, isCheck: true },
  }
}
