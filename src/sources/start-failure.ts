import { code } from '../base/phrases.js'
import type { Problem } from '../base/problem.js'
import type { Exit } from '../claude/process.js'
import type { Result } from '../stream/event.js'

/** Why the CLI never answered the load probe. */
export function startFailure(executable: string, exit: Exit, probeResult: Result | undefined): Problem {
  if (exit.startError) {
    return {
      title: `Claude Code cannot be started from ${code(executable)}`,
      cause: exit.startError,
      fix: 'Point `path_to_claude_code_executable` at an executable file, or leave it out to have one installed.',
    }
  }
  if (probeResult?.turns) {
    return {
      title: 'Claude Code called a model before load health was known',
      fix: 'Use the default `claude_version`, and move an agent’s `initialPrompt` into `prompt`.',
    }
  }
  const silence = exit.signal
    ? `it was killed by ${exit.signal}`
    : `it exited with code ${exit.code} and said nothing`
  return {
    title: 'Claude Code refused to start',
    cause: probeResult?.text || exit.stderr || silence,
    fix: 'Correct what the message names, most often a flag in `claude_args`; `claude --help` lists them.',
  }
}
