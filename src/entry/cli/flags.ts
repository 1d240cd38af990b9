import { Command as Program, Option } from 'commander'
import { INPUT_ROWS, type Command, type Input, type RawInputs } from '../../config/inputs.js'
import { flag } from '../../config/values.js'
import { VERSION } from '../../primitives/product.js'
import { repositoryOption } from './spend.js'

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

// prettier-ignore
const COMMANDS: Record<Command, { summary: string; files?: [string, string]; example: string }> = {
  run: { summary: 'check the set-up, then send the prompt and judge the run', example: 'run --prompt "Review this change." --max-cost-usd 2' },
  check: { summary: 'check the repository’s plugins, servers, hooks, settings and skills; needs no key', example: 'check --must-deny "Read(.env)"' },
  replay: { summary: 'judge recorded streams', files: ['<file...>', 'paths or globs; - is stdin'], example: 'replay "logs/**/*.jsonl" --max-cost-usd 10' },
  watch: { summary: 'follow a growing stream, with one line for each thing worth acting on', files: ['<file>', 'need not exist yet'], example: 'watch run.jsonl --timeout-minutes 5' },
  show: { summary: 'tell what happened in a recorded run; a red one exits 0 too', files: ['<file>', 'a recorded stream; - is stdin'], example: 'show stream.jsonl' },
  spend: { summary: 'report what a repository’s steps cost, from their receipts', example: 'spend --repository OWNER/NAME --spend-days 30' },
}

const EXIT_CODES = 'Exit codes: 0 passed, 1 a gate failed, 2 the set-up failed.'

/** Throws a `CommanderError` once help, the version or a usage error has been printed. */
export function parseCommandLine(argv: string[]): Invocation {
  let invocation: Invocation | undefined
  const program = new Program('headless-gate')
    .description('Runs Claude Code, or reads a recorded run, and says whether it really worked.')
    .version(VERSION)
    .addHelpText('after', `\n${EXIT_CODES}`)
    .showHelpAfterError('Add --help for the flags.')
    .exitOverride()

  for (const command of Object.keys(COMMANDS) as Command[]) {
    const { summary, files, example } = COMMANDS[command]
    const subcommand = program.command(command).description(summary)
    if (files) subcommand.argument(...files)
    const options = INPUT_ROWS.filter(([, row]) => row.commands.includes(command)).map(([name, row]) => ({
      name,
      option: optionFor(name, row),
    }))
    for (const { option } of options) subcommand.addOption(option)
    if (command === 'check')
      subcommand.option('--fix', 'Repair the findings that have one right repair, and report what remains.')
    if (command === 'spend') subcommand.addOption(repositoryOption())
    if (command === 'watch') {
      subcommand.option('--session-id <id>', 'Drop the events of all other sessions.')
    } else if (command === 'show') {
      subcommand.option('--full', 'Print inputs and results unfolded.')
    } else {
      subcommand.option('--output-dir <folder>', 'Keep the transcript, the report and the SARIF file here.')
      subcommand.option('--json', 'Print the report as JSON.')
    }
    subcommand.addHelpText(
      'after',
      `\nExample:\n  headless-gate ${example}\n\n${command === 'show' ? 'Exit codes: 0 shown, 2 the file cannot be read.' : EXIT_CODES}`,
    )
    subcommand.action(() => {
      const given = subcommand.opts<Record<string, string>>()
      const raw: RawInputs = Object.fromEntries(
        options.map(({ name, option }) => [name, given[option.attributeName()]]),
      )
      const mode = files ? 'replay' : command
      const { json, repository, outputDir, sessionId, full, fix } = subcommand.opts<Partial<Invocation>>()
      invocation = {
        command,
        json,
        repository,
        outputDir,
        sessionId,
        full,
        fix,
        raw: { ...raw, mode, stream_file: subcommand.args.join('\n') },
      }
    })
  }
  program.parse(argv)
  return invocation ?? program.help({ error: true })
}

function optionFor(name: string, { type, description, default: fallback }: Input): Option {
  const asFlags = (text: string): string =>
    text.replace(/`(\w+)`/g, (all, word: string) =>
      word.includes('_') && INPUT_ROWS.some(([input]) => input === word)
        ? `--${word.replaceAll('_', '-')}`
        : all,
    )
  const value = type === flag ? `[${type.placeholder}]` : `<${type.placeholder}>`
  const help = `${asFlags(description)}${type.isList ? ' May be repeated.' : ''}${fallback ? ` Default: ${fallback}.` : ''}`
  const option = new Option(`--${name.replaceAll('_', '-')} ${value}`, help)
  if (type === flag) return option.argParser((text: string | true) => String(text)).preset('true')
  return type.isList
    ? option.argParser((entry, earlier?: string) => (earlier ? `${earlier}\n${entry}` : entry))
    : option
}
