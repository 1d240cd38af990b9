// What one simple command runs, behind its wrappers, its path and the options before its subcommand.
import path from 'node:path'

/** Each with its options that take the next word as their value. */
const WRAPPERS = new Map<string, RegExp | undefined>([
  ['command', undefined],
  ['env', /^(-[uC]|--unset|--chdir)$/],
  ['exec', /^-a$/],
  ['nice', /^-n$/],
  ['nohup', undefined],
  ['stdbuf', /^-[ioe]$/],
  ['sudo', /^-[ugD]$/],
  ['time', /^-[fo]$/],
  ['timeout', /^(-[sk]|--signal|--kill-after)$/],
  ['xargs', /^-[adEILnPs]$/],
])
/** Options that may stand before a subcommand, and that take the next word as their value. */
const GLOBAL_OPTIONS = new Map([
  ['git', /^(-[Cc]|--git-dir|--work-tree|--namespace)$/],
  ['gh', /^(-R|--repo)$/],
])
const MOST_LAYERS = 8
const VARIABLE = /^\w+\+?=/
const SHELL = /^(ba|z|da)?sh$/

/** The command as written, then with one layer less each time. The last is what really runs. */
export function layersOf(words: string[]): string[][] {
  const layers = [words]
  for (let inner; layers.length < MOST_LAYERS && (inner = innerOf(layers.at(-1) ?? []));) layers.push(inner)
  return layers
}

function innerOf([first = '', ...rest]: string[]): string[] | undefined {
  if (VARIABLE.test(first)) return afterOptions(rest, undefined)
  const program = path.posix.basename(first)
  if (program !== first) return [program, ...rest]
  if (WRAPPERS.has(program)) {
    // `command -v gh` only looks `gh` up.
    if (program === 'command' && /^-[vV]$/.test(rest[0] ?? '')) return undefined
    const inner = afterOptions(rest, WRAPPERS.get(program)).slice(program === 'timeout' ? 1 : 0)
    return inner.length > 0 ? inner : undefined
  }
  const takesValue = GLOBAL_OPTIONS.get(program)
  if (!takesValue) return undefined
  const [subcommand, ...args] = afterOptions(rest, takesValue)
  if (subcommand === undefined || rest.includes('--help')) return undefined
  // `gh` also takes them between its two subcommands.
  const inner = [
    program,
    subcommand,
    ...(takesValue.test(args[0] ?? '') && program === 'gh' ? args.slice(2) : args),
  ]
  return inner.length <= rest.length ? inner : undefined
}

function afterOptions(words: string[], takesValue: RegExp | undefined): string[] {
  let index = 0
  while (/^(-|\w+=)/.test(words[index] ?? '')) index += takesValue?.test(words[index] ?? '') ? 2 : 1
  return words.slice(index)
}

/** The shell text that a command runs: after `-c`, after `eval`, or on a shell's `input`. */
export function scriptOf([program = '', ...args]: string[], input: string | undefined): string | undefined {
  if (program === 'eval') return args.join(' ')
  if (!SHELL.test(program)) return undefined
  const [operand] = afterOptions(args, /^-\w*o$/)
  if (args.some((arg) => /^-\w*c\w*$/.test(arg))) return operand
  return operand === undefined ? input : undefined
}
