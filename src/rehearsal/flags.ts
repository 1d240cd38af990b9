/** They would continue or change the step's session, end the rehearsal early, or let a program approve a call. */
// prettier-ignore
const LEFT_OUT = [
  '-c', '--continue', '-r', '--resume', '--resume-session-at', '--resume-drops-turn', '--rewind-files', '--from-pr',
  '--fork-session', '--session-id', '--allow-account-switch', '-w', '--worktree', '--file', '--init', '--maintenance',
  '--max-turns', '--task-budget', '--permission-prompt-tool', '--prompt-suggestions',
]
const TAKES_FREE_TEXT = ['--system-prompt', '--name', '-n']

/** The flag that a word of `claude_args` starts with, as in `--resume=ID` and `-rID`. */
export function flagIn(word: string): string | undefined {
  return /^(--[\w-]+|-\w)/.exec(word)?.[0]
}

export function flagsForRehearsal(words: string[]): string[] {
  let isLeftOut = false
  const kept = words.filter((word, index) => {
    const flag = TAKES_FREE_TEXT.includes(words[index - 1] ?? '') ? undefined : flagIn(word)
    if (flag) isLeftOut = LEFT_OUT.includes(flag)
    return !isLeftOut
  })
  return [...kept, '--include-hook-events']
}
