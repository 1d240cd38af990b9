// Finds the calls of `claude` in a shell script, and what each gives its CLI.
import { posix } from 'node:path'
import type { Command, CommandArgument, WordPart } from 'unbash'
import { syntaxOf } from '../shell.js'
import { addFlags, emptyCli, type OpenFile, type StepCli } from './cli.js'
import { flagName, readArguments, RULE_FLAGS } from './flags.js'
import { givenIn, hasUnknown, mask, maskExpressions, replaceUnknown, unmask } from './unknown.js'
import type { Written } from './written.js'

const CLAUDE =
  /^(.*\/)?claude(\.exe|\.cmd)?$|^@anthropic-ai\/claude-code(@.*)?$|^\$\{?CLAUDE(_CODE)?(_(BIN|CLI|CMD|EXE|PATH))?\}?$/
/** Any other program that is given `claude -p` is taken to start it, as `timeout`, `npx` and `docker run` do. */
const STARTS_NOTHING = /^(echo|printf|cat|grep|test|\[|gh|git|mkdir|cp|mv|rm|ls|useradd|which|type)$/
// prettier-ignore
const SUBCOMMANDS = [
  'accept-program', 'agents', 'attach', 'auth', 'auto-mode', 'config', 'doctor', 'gateway', 'import', 'install', 'kill',
  'logs', 'mcp', 'plugin', 'plugins', 'purge', 'respawn', 'rm', 'setup-token', 'stop', 'update', 'upgrade',
]
/** In words. */
const LONGEST_WRAPPER = 200
const RUNS_A_PROMPT = ['--print', '--dangerously-skip-permissions', '--permission-mode', ...RULE_FLAGS]

export interface ScriptReading {
  calls: StepCli[]
  /** The words that name a shell script, as written. */
  scripts: string[]
}

export function readScript(
  written: Written,
  open: OpenFile,
  text = maskExpressions(written.text),
): ScriptReading {
  const nodes = syntaxOf(text)
  const piped = new Map<unknown, unknown>(
    nodes.flatMap((node) =>
      node.type === 'Pipeline'
        ? node.commands.slice(1).map((each, index) => [each, node.commands[index]] as const)
        : [],
    ),
  )
  const reading: ScriptReading = { calls: [], scripts: [] }
  for (const command of nodes) {
    if (command.type !== 'Command' || !command.name) continue
    const words = [command.name, ...command.args].map(maskedWord)
    if (STARTS_NOTHING.test(words[0] ?? '')) continue
    const start = words
      .slice(0, LONGEST_WRAPPER)
      .findLastIndex((word, index) => CLAUDE.test(unmask(word)) && runsPrompt(words, index))
    if (start !== -1) {
      reading.calls.push(
        cliOfCall({ command, start, text, feeder: piped.get(command) as Command }, written, open),
      )
      continue
    }
    const inner = words.filter((_, index) => /^(-\w*c|eval)$/.test(words[index - 1] ?? ''))
    for (const { calls, scripts } of inner.map((word) => readScript(written, open, word))) {
      reading.calls.push(...calls)
      reading.scripts.push(...scripts)
    }
    if (!/^(chmod|shellcheck|shfmt)$/.test(words[0] ?? ''))
      reading.scripts.push(...words.map(unmask).filter((word) => /\.(ba)?sh$/.test(posix.basename(word))))
  }
  return reading
}

/** Without a terminal the CLI runs its prompt even without `-p`. Behind a wrapper, only a flag shows that it is the CLI. */
function runsPrompt(words: string[], index: number): boolean {
  const rest = words.slice(index + 1)
  const { flags, operands } = readArguments(rest)
  if (words[index - 1]?.startsWith('-') && !/^-(-|y|-yes)$/.test(words[index - 1] ?? '')) return false
  if (SUBCOMMANDS.includes(operands[0] ?? '') || flags.some(({ name }) => /^--(help|version)$/.test(name)))
    return false
  const isRunner = /^(npx|bunx|timeout|env|exec)$/.test(words[0] ?? '') && rest.length > 0
  return index === 0 || isRunner || rest.some((word) => RUNS_A_PROMPT.includes(flagName(word)))
}

interface Call {
  command: Command
  /** The position of `claude` among the command's words. */
  start: number
  /** The masked script. */
  text: string
  /** What is piped into it. */
  feeder?: Command
}

function cliOfCall({ command, start, text, feeder }: Call, written: Written, open: OpenFile): StepCli {
  const cli = emptyCli()
  const args = command.args.slice(start)
  const { flags, operands } = readArguments(args.map(maskedWord))
  addFlags(cli, flags, written, open)
  // A variable without quotes, or an array, is split into any number of words.
  const splits = args.filter(({ text }) => /^("?\$\{?(@|\w+\[@)|\$(?!'))/.test(unmask(text))).map(maskedWord)
  const [operand, ...rest] = operands.filter((word) => !splits.includes(word))
  const unknown = [...operands.filter((word) => splits.includes(word)), ...rest.filter(hasUnknown)]
  cli.unknown.push(...unknown.map((word) => givenIn(written, word)))

  const prompt = operand ?? inputOf(command) ?? (feeder && outputOf(feeder, text))
  if (prompt !== undefined) cli.prompt = { ...givenIn(written, prompt), written }

  const last = flags.at(-1)
  if (text[command.end] === '(') {
    // The shell stops at the bracket, so the rest of the line was not read.
    const line = unmask(text.slice(args.at(-1)?.pos).split('\n', 1)[0] ?? '')
    const [rule] = /\w+\([^)]*\)/.exec(line) ?? []
    cli.unknown.push({ ...givenIn(written, line), isUnknown: true })
    if (rule && RULE_FLAGS.includes(last?.name ?? ''))
      cli.losses.push({ kind: 'unquoted-rule', text: rule, flag: last?.name, written })
  } else if (start === 0 && prompt === undefined && unknown.length === 0) {
    const list = flags.find(
      ({ values }) => values.length > 1 && /^[^(),{]* [a-z]+\b/.test(replaceUnknown(values.at(-1) ?? '', '')),
    )
    const swallowed = unmask(list?.values.at(-1) ?? '')
    if (list) cli.losses.push({ kind: 'prompt-as-value', text: swallowed, flag: list.name, written })
  }
  return cli
}

/** What a redirection gives the command to read. */
function inputOf({ redirects }: Command): string | undefined {
  const input = redirects.findLast(({ operator }) => operator.startsWith('<'))
  if (input?.type === 'HereDoc') return input.body.parts?.map(maskedPart).join('') ?? input.body.text
  return input?.target && (input.type === 'HereString' ? maskedWord(input.target) : mask(input.target.text))
}

function outputOf(feeder: Command, text: string): string {
  const program = feeder.type === 'Command' && feeder.name?.value
  if (program === 'echo') return feeder.args.map(maskedWord).join(' ')
  return (
    (program === 'cat' && feeder.args.length === 0 && inputOf(feeder)) ||
    mask(text.slice(feeder.pos, feeder.end))
  )
}

function maskedWord(word: CommandArgument): string {
  return word.type === 'Word' ? (word.parts?.map(maskedPart).join('') ?? word.value) : word.text
}

function maskedPart(part: WordPart): string {
  if (part.type === 'DoubleQuoted') return part.parts.map(maskedPart).join('')
  return 'value' in part ? part.value : mask(part.text)
}
