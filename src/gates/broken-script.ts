import { code } from '../base/phrases.js'
import type { Problem } from '../base/problem.js'
import type { BrokenScript } from '../repo/scripts.js'

export function scriptProblem({ owner, script, flaw, at }: BrokenScript, title: string): Problem {
  const [state, fix] = {
    missing: [
      'does not exist',
      'Commit the script, or correct its path. A guard hook that cannot run lets the tool through.',
    ],
    'not-executable': [
      'is not executable',
      `Run \`git update-index --chmod=+x\` on ${code(script)}, or name its interpreter in the command.`,
    ],
    'single-quoted': [
      'is in single quotes, where the shell does not expand its variable',
      'Use double quotes.',
    ],
    crlf: ['has Windows line ends, so its `#!` line names no program', 'Save the script with LF line ends.'],
  }[flaw] as [string, string]
  return { title, cause: `the ${owner} runs ${code(script)}, which ${state}`, fix, at }
}
