import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { FULL_DISK } from './full-disk.js'

export const cliDidNotStart = defineRule({
  id: 'setup/cli-start',
  level: 'fail',
  doc: 'Claude Code did not start, or ended before it said what it had loaded. The finding quotes it; most often a flag in `claude_args` is misspelt.',
  needs: ['failedStart'],
  *check({ failedStart: { executable, exit, probeResult }, isDiskFull }) {
    if (isDiskFull) {
      yield {
        ...FULL_DISK,
        cause: `Claude Code did not start: ${exit.startError ?? (exit.stderr || 'it printed nothing')}`,
      }
    } else if (exit.startError) {
      yield {
        title: `Claude Code cannot be started from ${code(executable)}`,
        cause: exit.startError,
        fix: 'Point `path_to_claude_code_executable` at an executable file, or leave it out to have one installed.',
      }
    } else if (probeResult?.turns) {
      yield {
        title: 'Claude Code called a model before the set-up was checked',
        fix: 'Use the default `claude_version`, and move an agent’s `initialPrompt` into `prompt`.',
      }
    } else {
      const silence = exit.signal
        ? `it was killed by ${exit.signal}`
        : `it exited with code ${exit.code} and printed nothing`
      yield {
        title: 'Claude Code refused to start',
        cause: probeResult?.text || exit.stderr || silence,
        fix: /No conversation found/.test(probeResult?.text || exit.stderr)
          ? 'To resume a session of another job, set `sessions_dir` in both jobs, and pass that folder on as an artifact or a cache.'
          : 'Fix what the message names, most often a flag in `claude_args`; `claude --help` lists them.',
      }
    }
  },
})
