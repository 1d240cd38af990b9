import { existsSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import type { Policy, PolicyEntry } from '../checks/facts/policy.js'
import type { UnusedInputs } from '../checks/facts/workflow.js'
import type { VerdictOptions } from '../checks/judge/levels.js'
import { SetupError } from '../primitives/errors.js'
import type { Finding } from '../primitives/finding.js'
import { code } from '../primitives/phrases.js'
import { namesIn } from '../project/folders.js'
import { applyPolicy } from './apply-policy.js'
import { withBetaFlags } from './beta-flags.js'
import { readClaudeArgs } from './claude-args.js'
import type { Environment } from './credentials.js'
import { requireBudget, requireMeterable } from './hard-budget.js'
import { ignoreOn, readIgnoreFile, readIgnoreInput } from './ignores.js'
import type { RawInputs } from './inputs.js'
import { chooseSources, loadsProject, readLaunch, type Attempt, type Launch } from './launch.js'
import { POLICY_FILE, readPolicyFile } from './policy-file.js'
import { readPolicy } from './policy.js'
import { readInputs, type Inputs } from './read-inputs.js'
import { SHORTEST_SECRET } from './secrets.js'
import { unusedInputsOf } from './unused-inputs.js'

export interface Config {
  raw: RawInputs
  /** The step's own, with what the policy file adds. */
  inputs: Inputs
  workspace: string
  directory: string
  policy: Policy
  verdictOptions: VerdictOptions
  /** All that the policy file and the ignore file hold, whether or not the step outranks it. */
  policyEntries: PolicyEntry[]
  /** For the reader of the report: what was given and does not apply. */
  notes: string[]
  /** Absent in `replay` and `spend`. */
  launch?: Launch
  /** With any of these, nothing is started, and bad inputs stand as unset. */
  errors: unknown[]
  unusedInputs: UnusedInputs
}

export async function readConfig(raw: RawInputs, env: Environment, root: string): Promise<Config> {
  const { inputs: step, findings } = readInputs(raw)
  const errors: unknown[] = findings.length > 0 ? [new SetupError('input', ...findings)] : []
  const attempt: Attempt = (read) => {
    try {
      return read()
    } catch (error) {
      errors.push(error)
      return undefined
    }
  }
  const workspace = realpathSync(root)
  const typedDirectory = step.working_directory ?? env.CLAUDE_WORKING_DIR ?? ''
  const directory = attempt(() => resolveDirectory(workspace, typedDirectory)) ?? workspace
  const typedArgs = attempt(() => readClaudeArgs(step.claude_args ?? '')) ?? readClaudeArgs('')
  // With a mode that is not valid, asking for a prompt and a key would only mislead.
  const isModeKnown = (raw.mode?.trim().toLowerCase() || step.mode) === step.mode
  const isLive = isModeKnown && !['replay', 'spend'].includes(step.mode)
  const readsCheckout = isLive && loadsProject({ args: typedArgs, ...chooseSources(step, typedArgs, env) })
  const isCheck = isLive && step.mode === 'check'
  const inPolicyFile = (readsCheckout && isCheck && attempt(() => readPolicyFile(directory))) || []
  const inIgnoreFile = (readsCheckout && attempt(() => readIgnoreFile(directory))) || []
  const { inputs, notes } = applyPolicy(step, inPolicyFile)
  if (isCheck && !readsCheckout && existsSync(path.join(directory, POLICY_FILE)))
    notes.push(`${code(POLICY_FILE)} is not read, since the checkout's configuration is ignored.`)
  if (isLive && !readsCheckout && step.trust_workspace)
    notes.push("`trust_workspace` does not apply, since the checkout's configuration is ignored.")

  if (isLive && !isCheck && namesIn(directory).length === 0)
    notes.push(
      'The working directory is empty, so Claude Code has no files to work on. If it needs the repository, put `actions/checkout` before this step.',
    )

  const args = withBetaFlags(typedArgs, inputs)
  const policy = await readPolicy(inputs, args, directory, attempt)
  const launch = isLive ? readLaunch(inputs, args, directory, env, attempt) : undefined
  for (const call of launch?.calls ?? [])
    call.at = inPolicyFile.find(({ key, value }) => key === `must_${call.must}` && value === call.text)?.at
  if (isModeKnown) attempt(() => checkCombinations(step))
  if (inputs.hard_budget && inputs.mode === 'run' && launch) {
    attempt(() => requireBudget(raw, policy.maxCostUsd))
    attempt(() => requireMeterable(launch, directory, env))
  }
  const verdictOptions: VerdictOptions = {
    isCheck: inputs.mode === 'check',
    warnOnly: inputs.warn_only,
    strict: inputs.strict,
    ignores: [
      ...(attempt(() => readIgnoreInput(inputs.ignore ?? '')) ?? []),
      ...inIgnoreFile.flatMap(({ value }) => ignoreOn(value) ?? []),
    ],
    onlyNew: inputs.only_new,
    folders: [directory, workspace],
  }
  return {
    raw,
    inputs,
    workspace,
    directory,
    policy,
    verdictOptions,
    policyEntries: [...inPolicyFile, ...inIgnoreFile],
    notes: [...(launch?.projectNote ? [launch.projectNote] : []), ...notes],
    launch,
    errors,
    unusedInputs: unusedInputsOf(raw),
  }
}

// The CLI reports real paths, and findings are matched to them.
function resolveDirectory(workspace: string, typed: string): string {
  const directory = path.resolve(workspace, typed)
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(directory)
  throw new SetupError('input', {
    title: 'Input `working_directory` is not a folder',
    cause: `${code(typed)} ${existsSync(directory) ? 'is a file' : 'does not exist'}`,
    fix: 'Give the path of a folder. In a workflow, check out the repository first.',
  })
}

function checkCombinations(inputs: Inputs): void {
  const findings: Finding[] = []
  for (const id of inputs.strict.filter((name) => inputs.warn_only.includes(name))) {
    findings.push({
      title: `${code(id)} is in both \`strict\` and \`warn_only\``,
      fix: 'Keep it in one.',
    })
  }
  if (inputs.mode === 'replay' && inputs.stream_file.length === 0) {
    findings.push({
      title: 'Claude Code did not run, or left no recording',
      cause:
        '`stream_file` is empty. anthropics/claude-code-action leaves `execution_file` empty when it skips itself (nobody wrote its trigger phrase, or the pull request changes its workflow), fails before Claude Code starts, or is killed',
      fix: "Read that step’s log. Where a skip is expected, give this step `if: steps.ID.outputs.execution_file != ''`. With any other recording, set `stream_file` to its path.",
    })
  }
  if (inputs.mode !== 'replay' && inputs.stream_file.length > 0) {
    findings.push({
      title: 'Input `stream_file` is only for `replay`',
      fix: 'Add `mode: replay`, or remove it.',
    })
  }
  for (const name of ['must_deny', 'must_allow'] as const) {
    if (['replay', 'spend'].includes(inputs.mode) && inputs[name])
      findings.push({
        title: `Input ${code(name)} is not for ${code(inputs.mode)}`,
        fix: 'Move it to a step with `mode: check`.',
      })
  }
  if (inputs.must_call && ['check', 'spend'].includes(inputs.mode)) {
    findings.push({
      subject: 'must_call',
      title: `Input \`must_call\` is not for ${code(inputs.mode)}`,
      fix: 'Move it to the step that runs or replays the prompt. `must_allow` proves that a call would go through.',
    })
  }
  for (const name of ['base_ref', 'only_new', 'compare_version'] as const) {
    if (inputs.mode !== 'check' && inputs[name])
      findings.push({
        subject: name,
        title: `Input ${code(name)} is only for \`check\``,
        fix: 'Move it to a step with `mode: check`.',
      })
  }
  if (inputs.approvers.length > 0 && (inputs.mode !== 'check' || inputs.compare_version)) {
    findings.push({
      subject: 'approvers',
      title: 'Input `approvers` is only for a `check` against the base',
      fix: 'Move it to a step with `mode: check` and no `compare_version`.',
    })
  }
  if (inputs.base_ref && inputs.compare_version) {
    findings.push({
      title: 'Both `base_ref` and `compare_version` are set',
      fix: 'Keep one: a step compares either two commits or two versions.',
    })
  }
  // Short lines are normal inside a multi-line secret, such as the braces of a JSON key.
  if (inputs.redact.length > 0 && inputs.redact.every((line) => line.length < SHORTEST_SECRET)) {
    findings.push({
      title: 'The values in `redact` are too short to redact',
      fix: `Give values of at least ${SHORTEST_SECRET} characters.`,
    })
  }
  if (findings.length > 0) throw new SetupError('input', ...findings)
}
