/** They would continue or change the step's session, end the rehearsal early, or let a program approve a call. */
// prettier-ignore
const LEFT_OUT = [
  '-c', '--continue', '-r', '--resume', '--resume-session-at', '--resume-drops-turn', '--rewind-files', '--from-pr',
  '--fork-session', '--session-id', '--allow-account-switch', '-w', '--worktree', '--file', '--init', '--maintenance',
  '--max-turns', '--task-budget', '--permission-prompt-tool', '--prompt-suggestions',
]
const TAKES_FREE_TEXT = ['--system-prompt', '--name', '-n']

/** The flag that a word of `claude_args` starts with, as in `--resume=ID` and `-rID`. */
function flagAt(words: string[], index: number): string | undefined {
  if (TAKES_FREE_TEXT.includes(words[index - 1] ?? '')) return undefined
  return /^(--[\w-]+|-\w)/.exec(words[index] ?? '')?.[0]
}

/** Those of the flags that the words hold. */
export function flagsAmong(words: string[], flags: string[]): string[] {
  return flags.filter((flag) => words.some((_, index) => flagAt(words, index) === flag))
}

/** The words that follow each use of these flags. */
export function valuesOf(words: string[], flags: string[]): string[] {
  let isWanted = false
  return words.flatMap((word, index) => {
    const flag = flagAt(words, index)
    if (flag) isWanted = flags.includes(flag)
    return (isWanted && (flag ? word.slice(flag.length + 1) : word)) || []
  })
}

export function flagsForRehearsal(words: string[]): string[] {
  let isLeftOut = false
  const kept = words.filter((_, index) => {
    const flag = flagAt(words, index)
    if (flag) isLeftOut = LEFT_OUT.includes(flag)
    return !isLeftOut
  })
  return [...kept, '--include-hook-events']
}
