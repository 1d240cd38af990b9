// Reads the checkout's workflows, and finds out whether each step allows what its prompt asks for.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import type { CheckedStep } from '../../checks/facts/claude-steps.js'
import { isInside, namesIn, outermostOf, realPath } from '../../project/folders.js'
import { gitRootOf } from '../../project/git-root.js'
import { isFile } from '../../project/json-file.js'
import { callsAskedBy } from '../../project/workflows/prompt-calls.js'
import { readClaudeSteps } from '../../project/workflows/steps.js'
import type { SourceContext } from '../sources/source.js'
import { decideCalls } from './decide-calls.js'

export async function workflowsSource(context: SourceContext): Promise<void> {
  const outermost = outermostOf(context.config)
  const gitRoot = gitRootOf(context.config.directory)
  const root = gitRoot && isInside(outermost, gitRoot) ? gitRoot : outermost
  // A link must not bring a file of the runner into a finding.
  const read = (file: string): string | undefined => {
    const whole = path.join(root, file)
    return isFile(whole) && isInside(realPath(root), realPath(whole))
      ? readFileSync(whole, 'utf8')
      : undefined
  }
  const found = readClaudeSteps(filesToRead(root), read)
  const steps = found.steps.flatMap(({ cli, ...step }): CheckedStep[] =>
    cli
      ? [{ ...step, cli, calls: callsAskedBy(cli.prompt).map((call) => ({ ...call, outcome: 'unknown' })) }]
      : [],
  )
  if (steps.length + found.unparsed.length === 0) return
  context.facts.claudeSteps = { root: path.join(root, path.sep), steps, unparsed: found.unparsed }
  await decideCalls(steps, root, context)
  if (context.halted.aborted) context.facts.wasLeftUnchecked = true
}

/** With the actions that only other repositories may call. */
function filesToRead(root: string): string[] {
  const workflows = namesIn(path.join(root, '.github/workflows')).map((name) => `.github/workflows/${name}`)
  const hasActions = namesIn(path.join(root, '.github/actions')).length > 0
  const options = { cwd: root, ignore: '**/node_modules', followSymbolicLinks: false }
  const actions = hasActions ? globSync('.github/actions/**/action.{yml,yaml}', options).sort() : []
  return [...workflows, ...actions, 'action.yml', 'action.yaml']
}
