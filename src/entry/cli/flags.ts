import { Command as Program, Option } from 'commander'
import { INPUT_ROWS, type Command, type Input, type InputName, type RawInputs } from '../../config/inputs.js'
import { flag } from '../../config/values.js'
import { VERSION } from '../../primitives/product.js'
import { flagOf } from './flag-names.js'
import { repositoryOption } from './github-access.js'
import { groupOf, HELP_LAYOUT, helpFor, OUTPUT_GROUP } from './help.js'

export interface Invocation {
  command: Command
  raw: RawInputs
  json?: boolean
  repository?: string
  outputDir?: string
  sessionId?: string
  full?: boolean
  fix?: boolean
}

interface Subcommand {
  summary: string
  /** What follows the command without a flag, and the input that it sets. */
  argument?: [syntax: string, description: string, input: InputName]
  examples: string[]
}

// prettier-ignore
const COMMANDS: Record<Command, Subcommand> = {
  check: { summary: 'Check a repository’s plugins, MCP servers, hooks, settings and skills. Needs no API key.', argument: ['[folder]', 'The folder to check. Default: the current one.', 'working_directory'], examples: ['check', 'check --base-ref main --only-new', 'check --must-deny "Read(.env)"'] },
  run: { summary: 'Check the set-up, send a prompt, print the answer and judge the run.', argument: ['[prompt]', 'The prompt, in quotes.', 'prompt'], examples: ['run "Review this change." --max-cost-usd 2'] },
  replay: { summary: 'Judge runs that were recorded as stream-json.', argument: ['<file...>', 'Paths or globs; - is stdin.', 'stream_file'], examples: ['replay "logs/**/*.jsonl" --max-cost-usd 10'] },
  watch: { summary: 'Follow a recording while it is written, and print only what needs action.', argument: ['<file>', 'It need not exist yet.', 'stream_file'], examples: ['watch run.jsonl --timeout-minutes 5'] },
  show: { summary: 'Print a recorded run turn by turn.', argument: ['<file>', 'A recording; - is stdin.', 'stream_file'], examples: ['show stream.jsonl'] },
  spend: { summary: 'Report what a repository’s steps cost, from their receipts.', examples: ['spend --repository OWNER/NAME --spend-days 30'] },
}

const EXIT_CODES = 'Exit codes: 0 passed, 1 failed, 2 could not start (such as for a bad option).'
const SHOW_EXIT_CODES = 'Exit codes: 0 shown, even if the run failed; 2 the file cannot be read.'

/** Throws a `CommanderError` once help, the version or a usage error has been printed. */
export function parseCommandLine(argv: string[]): Invocation {
  let invocation: Invocation | undefined
  const program = new Program('headless-gate')
    .description('Checks a Claude Code set-up or run, and says whether it really worked.')
    .version(VERSION)
    .configureHelp(HELP_LAYOUT)
    .addHelpText('after', epilogue(['check', ...COMMANDS.run.examples], EXIT_CODES))
    .showHelpAfterError('Add --help to list the options.')
    .exitOverride()
  for (const command of Object.keys(COMMANDS) as Command[])
    addSubcommand(program, command, (parsed) => (invocation = parsed))
  program.parse(withSwitchValues(argv))
  return invocation ?? program.help({ error: true })
}

function addSubcommand(program: Program, command: Command, onParsed: (invocation: Invocation) => void): void {
  const { summary, argument, examples } = COMMANDS[command]
  const subcommand = program.command(command).description(summary)
  if (argument) subcommand.argument(argument[0], argument[1])
  const options = INPUT_ROWS.filter(([, row]) => row.commands.includes(command)).map(
    ([name, row]) => [name, optionFor(name, row, command)] as const,
  )
  for (const option of [
    ...ownOptions(command),
    ...options.map(([, each]) => each),
    ...outputOptions(command),
  ])
    subcommand.addOption(option)
  subcommand.addHelpText('after', epilogue(examples, command === 'show' ? SHOW_EXIT_CODES : EXIT_CODES))
  subcommand.action(() => {
    const given = subcommand.opts<Record<string, string>>()
    const raw: RawInputs = Object.fromEntries(
      options.map(([name, option]) => [name, given[option.attributeName()]]),
    )
    const [syntax, , input] = argument ?? []
    if (input && subcommand.args.length > 0) {
      if (raw[input]) subcommand.error(`error: ${syntax} and ${flagOf(input)} are both given. Keep one.`)
      raw[input] = subcommand.args.join('\n')
    }
    raw.mode = input === 'stream_file' ? 'replay' : command
    const { json, repository, outputDir, sessionId, full, fix } = subcommand.opts<Partial<Invocation>>()
    onParsed({ command, raw, json, repository, outputDir, sessionId, full, fix })
  })
}

/** These and `outputOptions` are not inputs of the Action. */
function ownOptions(command: Command): Option[] {
  const options: Partial<Record<Command, Option>> = {
    check: new Option('--fix', 'Fix the findings that have one right fix, and report the rest.'),
    spend: repositoryOption(),
    watch: new Option('--session-id <id>', 'Drop the events of all other sessions.'),
    show: new Option('--full', 'Print every input and result in full.'),
  }
  return [options[command] ?? []].flat()
}

function outputOptions(command: Command): Option[] {
  if (command === 'watch' || command === 'show') return []
  return [
    new Option('--output-dir <folder>', 'Keep the transcript, the report and the SARIF file here.'),
    new Option('--json', 'Print the report as JSON.'),
  ].map((option) => option.helpGroup(OUTPUT_GROUP))
}

function optionFor(name: InputName, row: Input, command: Command): Option {
  const option = new Option(`${flagOf(name)} <${row.type.placeholder}>`, helpFor(row, command))
  if (row.type.isList)
    option.argParser((entry, earlier?: string) => (earlier ? `${earlier}\n${entry}` : entry))
  return option.helpGroup(groupOf(name))
}

/** Gives a bare switch its value. Commander's optional values would take the prompt in `run --hard-budget "Review."`. */
function withSwitchValues(argv: string[]): string[] {
  const switches = INPUT_ROWS.flatMap(([name, { type }]) => (type === flag ? flagOf(name) : []))
  const isValue = (word?: string): boolean => word !== undefined && /^(true|false|)$/i.test(word.trim())
  return argv.map((word, index) =>
    switches.includes(word) && !isValue(argv[index + 1]) ? `${word}=true` : word,
  )
}

function epilogue(examples: string[], exitCodes: string): string {
  return ['', 'Examples:', ...examples.map((each) => `  headless-gate ${each}`), '', exitCodes].join('\n')
}
