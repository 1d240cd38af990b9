import { count } from '../base/phrases.js'
import { PINNED_CLI_VERSION } from '../base/product.js'
import { fail, warn, type Gate } from './gate.js'

export const setup: Gate = {
  id: 'setup',
  title: 'Setup',
  phase: 'load',
  judge({ problems, load, runs, policy }) {
    const findings = problems.map(fail)
    const version = runs[0]?.init?.cliVersion
    if (load?.unchecked.length) {
      findings.push(
        warn({
          title: `Claude Code ${version ?? 'of this version'} cannot make every check`,
          cause: `it did not ${load.unchecked.join(', or ')}`,
          fix: `Use ${PINNED_CLI_VERSION}, the default \`claude_version\`, or a later one.`,
        }),
      )
    }
    if (problems.length > 0) return { findings, note: count(problems.length, 'problem') }
    if (policy.mode === 'replay')
      return { findings, note: `${count(new Set(runs.map((run) => run.stream)).size, 'stream')} read` }
    return { findings, note: version ? `Claude Code ${version}` : 'inputs are valid' }
  },
}
