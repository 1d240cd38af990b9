import { clip, code, count, someOf } from '../../../primitives/phrases.js'
import { LONGEST_PROMPT, startsWithCommand } from '../../../project/workflows/prompt-calls.js'
import type { CheckedStep, ClaudeStepFacts } from '../../facts/claude-steps.js'
import type { Gate } from '../gates.js'
import { needsOf } from './token-cannot-post.js'

const UNCHECKED: [what: string, applies: (step: CheckedStep) => boolean][] = [
  ['a fork of the action', ({ pin }) => pin?.isFork === true],
  ['the inputs, since the pin tells no version', ({ pin }) => pin?.isFork === false && !pin.version],
  [
    'values that only a run gives',
    ({ cli: { unknown, allowed, disallowed, prompt } }) =>
      [...unknown, ...allowed, ...disallowed].some(({ isUnknown }) => isUnknown) ||
      (prompt?.isUnknown === true && /^(\$.*|\S+)$/.test(prompt.text.trim())),
  ],
  ['the end of a very long prompt', ({ cli }) => (cli.prompt?.text.length ?? 0) > LONGEST_PROMPT],
  ['what a `/command` asks for', ({ cli }) => startsWithCommand(cli.prompt)],
  [
    'the prompt’s calls, since more may be allowed than the step shows',
    ({ calls, cli }) =>
      cli.unknown.length === 0 &&
      !startsWithCommand(cli.prompt) &&
      calls.some(({ outcome }) => outcome === 'unknown'),
  ],
  [
    'calls that Claude Code did not decide',
    ({ calls }) => calls.some(({ outcome }) => outcome === 'undecided'),
  ],
  ['the token, since `permissions` is not set', (step) => !step.permissions && needsOf(step).length > 0],
]

export const WORKFLOWS_GATE: Gate = {
  id: 'workflows',
  title: 'Workflows',
  needs: [],
  describe({ claudeSteps, repo, paidRuns }) {
    if (claudeSteps)
      return { note: workflowsNote(claudeSteps), isSkipped: claudeSteps.steps.length === 0 || undefined }
    if (paidRuns) return { note: 'only `check` reads them', isSkipped: true }
    return repo && { note: 'none uses Anthropic’s actions or `claude -p`', isSkipped: true }
  },
}

/** How many steps were read, and what could not be checked. */
function workflowsNote({ steps, unparsed }: ClaudeStepFacts): string {
  const nameOf = (file: string): string => code(file.replace('.github/workflows/', ''))
  const unchecked = [
    ...unparsed.map(({ file, cause }) => `${nameOf(file)}, which cannot be read (${clip(cause, 80)})`),
    ...UNCHECKED.flatMap(([what, applies]) => {
      const files = [...new Set(steps.filter(applies).map(({ at }) => nameOf(at.file)))]
      return files.length > 0 ? `${what} (${someOf(files, 2)})` : []
    }),
  ]
  const read = `${count(new Set(steps.map(({ at }) => `${at.file} ${at.line}`)).size, 'step')} read`
  return unchecked.length > 0 ? `${read}; not checked: ${someOf(unchecked, 5, '; ')}` : read
}
