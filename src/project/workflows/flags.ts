// How the CLI reads its arguments.

export const RULE_FLAGS = ['--allowedTools', '--disallowedTools']

// prettier-ignore
const OTHER_SPELLINGS = new Map([
  ['--allowed-tools', '--allowedTools'], ['--disallowed-tools', '--disallowedTools'], ['-p', '--print'],
  ['-c', '--continue'], ['-d', '--debug'], ['-h', '--help'], ['-n', '--name'], ['-r', '--resume'], ['-v', '--version'],
  ['-w', '--worktree'],
])
const TAKES_MANY = [...RULE_FLAGS, '--add-dir', '--betas', '--file', '--mcp-config', '--tools']
/** These take the next word even where it starts with a dash. */
const TAKES_TEXT = ['--system-prompt', '--append-system-prompt', '--name']
// prettier-ignore
const TAKES_NONE = [
  '--allow-account-switch', '--allow-dangerously-skip-permissions', '--ax-screen-reader', '--background', '--bare', '--bg',
  '--brief', '--chrome', '--continue', '--dangerously-skip-permissions', '--desktop', '--disable-slash-commands',
  '--exclude-dynamic-system-prompt-sections', '--fork-session', '--forward-subagent-text', '--help', '--ide',
  '--include-hook-events', '--include-partial-messages', '--init', '--init-only', '--maintenance', '--mcp-debug',
  '--no-chrome', '--no-session-persistence', '--print', '--replay-user-messages', '--restricted', '--safe-mode',
  '--strict-mcp-config', '--tmux', '--verbose', '--version',
]

export interface Arguments {
  /** Each under its long name. */
  flags: { name: string; values: string[] }[]
  /** The words that belong to no flag. The first is the prompt. */
  operands: string[]
}

export function flagName(typed: string): string {
  return OTHER_SPELLINGS.get(typed) ?? typed
}

export function readArguments(words: string[]): Arguments {
  const read: Arguments = { flags: [], operands: [] }
  let room = 0
  for (const [index, word] of words.entries()) {
    const last = read.flags.at(-1)
    const isFlag = /^-./s.test(word) && !(room > 0 && TAKES_TEXT.includes(last?.name ?? ''))
    if (isFlag && word === '--') return { ...read, operands: [...read.operands, ...words.slice(index + 1)] }
    if (isFlag) {
      const [, typed = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? []
      const name = flagName(typed)
      read.flags.push({ name, values: attached === undefined ? [] : [attached] })
      room =
        attached !== undefined || TAKES_NONE.includes(name) ? 0 : TAKES_MANY.includes(name) ? Infinity : 1
    } else if (last && room-- > 0) last.values.push(word)
    else if (word) read.operands.push(word)
  }
  return read
}
