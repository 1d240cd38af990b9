import { code, nearest } from '../../../primitives/phrases.js'
import { splitRules } from '../../../project/permission-rule.js'
import {
  ACTION_INPUTS,
  FLAG_OF_INPUT,
  mayHaveInput,
  NEWEST_KNOWN,
  releaseName,
  V1,
  type ActionKind,
  type Version,
} from '../../../project/workflows/releases.js'
import type { CheckedStep } from '../../facts/claude-steps.js'
import { moveToArguments } from './edits.js'
import { actionName, defineStepRule, type StepFinding, type StepRepair } from './step-rule.js'

const INSTEAD = new Map([
  ['direct_prompt', 'Rename it to `prompt`.'],
  ['override_prompt', 'Rename it to `prompt`.'],
  ['prompt_file', 'Give the text as `prompt`, or have the prompt say which file to read.'],
  ['mode', 'Remove it: the action runs a `prompt` at once, and without one waits for a mention.'],
  ['timeout_minutes', 'Set `timeout-minutes` on the step or the job.'],
  ['claude_env', 'Put the variables under `env` in the input `settings`.'],
  [
    'experimental_allowed_domains',
    'Remove it, and limit the network by other means: the action no longer does.',
  ],
])

export const inputIgnored = defineStepRule({
  id: 'workflows/input-ignored',
  level: 'fail',
  hasRepair: true,
  doc: 'A step gives Anthropic’s action an input that its version does not have, such as `allowed_tools` at `@v1` or `prompt` at `@beta`. The runner only logs a warning, and the step runs without it. A name that no known release has only warns where the pin may stand for a newer one. A commit is checked if a comment such as `# v1.0.99` gives its version. `max_turns` and `disallowed_tools` are repaired, since they grant nothing.',
  *check(step) {
    const { kind, pin, inputs } = step
    if ((kind !== 'official' && kind !== 'base') || !pin?.version) return
    for (const [subject, { text, at }] of inputs) {
      if (!text.trim() || mayHaveInput(kind, pin.version, subject)) continue
      const title = `${code(actionName(step))} ignores the input ${code(subject)}`
      yield { subject, title, at, ...explain(step, kind, pin.version, subject) }
    }
  },
})

function explain(
  step: CheckedStep,
  kind: ActionKind,
  version: Version,
  name: string,
): Pick<StepFinding, 'cause' | 'fix' | 'level' | 'repair'> {
  const lifetime = ACTION_INPUTS[kind].get(name)
  if (lifetime && lifetime.added > version.latest) {
    const needed = releaseName(lifetime.added)
    const older = name === 'prompt' ? ', or rename the input to `direct_prompt`' : ''
    const pin =
      version.latest < V1 && lifetime.added >= V1 ? 'Move the step to `@v1`' : `Pin ${code(needed)} or later`
    return { cause: `it was added in ${needed}`, fix: `${pin}${older}.` }
  }
  const flag = version.latest >= V1 ? FLAG_OF_INPUT.get(name) : undefined
  const instead = flag
    ? `Move it to \`claude_args\`, as ${code(argumentFor(step, name, flag))}.`
    : INSTEAD.get(name)
  if (lifetime?.removed || instead) {
    const cause = lifetime?.removed
      ? `it was removed in ${releaseName(lifetime.removed)}`
      : 'no release has it'
    return { cause, fix: instead ?? 'Remove it.', repair: flag ? limitRepair(step, name, flag) : undefined }
  }
  const names = [...ACTION_INPUTS[kind].keys()].filter((each) => mayHaveInput(kind, version, each))
  const meant = nearest(name, names, 2)
  if (meant) return { cause: 'no release has it', fix: `Did you mean ${code(meant)}?` }
  if (version.latest <= NEWEST_KNOWN) return { cause: 'no release has it', fix: 'Remove it.' }
  return {
    level: 'warn',
    cause: `no release up to ${releaseName(NEWEST_KNOWN)} has it`,
    fix: 'Remove it, unless a later release has added it. A flag of the CLI goes in `claude_args`.',
  }
}

function argumentFor({ inputs }: CheckedStep, name: string, flag: string): string {
  const text = inputs.get(name)?.text.trim() ?? ''
  const value = name.endsWith('_tools') ? splitRules(text.split('\n')).join(',') : text
  if (/^[\w.-]+$/.test(value)) return `${flag} ${value}`
  return /^[^"'#$\\\n]{1,300}$/.test(value) ? `${flag} "${value}"` : `${flag} '…'`
}

/** The other inputs could grant something, or bring back a model that is gone. */
function limitRepair(step: CheckedStep, name: string, flag: string): StepRepair | undefined {
  const argument = argumentFor(step, name, flag)
  const { flags, unknown, losses } = step.cli
  const isLimit =
    name === 'disallowed_tools' || (name === 'max_turns' && !flags.some((each) => each.name === flag))
  const hasComment = step.inputs.get('claude_args')?.text.includes('#')
  const isClear = unknown.length + losses.length === 0 && !hasComment && !argument.includes('…')
  return isLimit && isClear ? moveToArguments(step, name, argument) : undefined
}
