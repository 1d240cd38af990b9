// Which scripts and programs a command runs.
import path from 'node:path'
import { parse, type Command, type Statement, type SyntaxNode, type Word } from 'unbash'
import { isObject } from '../primitives/json.js'

/** Stands for the root while the command is parsed, so that quoting cannot split a real path. */
const ROOT = '/__root__'

const START_FOLDER = /\$PWD\b|\$\{PWD\}|\$\((pwd|git rev-parse --show-toplevel)\)/g
const BUILT_IN =
  /^(\[\[?|\.|:|alias|builtin|cd|command|declare|echo|eval|exec|exit|export|false|hash|kill|let|local|printf|pwd|read|readonly|return|set|shift|shopt|source|test|time|trap|true|type|ulimit|umask|unset|wait)$/
const INTERPRETER = /^(node|(ba|z|da)?sh|python[\d.]*|ruby|perl|php|bun|deno|tsx|ts-node|pwsh|source|\.)$/
const WRAPPER = /^(exec|env|nohup|time|timeout|stdbuf)$/
const PACKAGE_RUNNER = /^(npx|uv)$/
const SCRIPT_NAME = /^(?!-)(.*\/.*|.*\.([cm]?[jt]s|tsx|(ba|z)?sh|py|rb|pl|php|ps1))$/
/** Flags known to take no value. After any other, the next word need not be the script. */
const BARE_FLAG =
  /^(-[uxeBOEsISwAqy]+|-oL|--[\w-]+=.*|--(no|allow|experimental|enable)-[\w-]+|--(script|quiet|yes)|-NoProfile|-File)$/
/** These neither create a script nor decide whether the next one runs. */
const HARMLESS = /^(echo|printf|export|set|unset|sleep|true|:|umask|mkdir)$/

interface Script {
  /** Relative to the root. */
  path: string
  /** Started by its own name, so it must be executable. */
  isDirect: boolean
  /** Another script ran first, and could have made this one. */
  followsScript: boolean
}

type Node = Statement['command']

export interface Started {
  scripts: Script[]
  /** Names to find on `PATH`, and paths outside the root. */
  programs: string[]
}

/** What a command is certain to run. */
export function readCommand(
  command: string,
  args: string[] | undefined,
  rootVariable: string,
  startsInRoot = false,
): Started {
  return read(new CommandReader(startsInRoot), command, args, rootVariable, startsInRoot)
}

/** The scripts that a command may run, those behind a test or `||` included. */
export function possibleScripts(
  command: string,
  args: string[] | undefined,
  rootVariable: string,
  startsInRoot: boolean,
): Script[] {
  return read(new EveryBranchReader(startsInRoot), command, args, rootVariable, startsInRoot).scripts
}

/** Every node of a shell text, outer ones first. */
export function syntaxOf(text: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = []
  // The parser has no walker, and fills in the parts of a word only when they are read or serialized.
  JSON.stringify(parse(text), function (this: Record<string, unknown>, key, value: unknown) {
    if (isObject(value) && 'type' in value) nodes.push(this[key] as SyntaxNode)
    return value
  })
  return nodes
}

/** The words that hold no expansion, as the program gets them. */
export function literalWordsOf(text: string): string[] {
  return syntaxOf(text).flatMap((node) => (node.type === 'Word' && literal(node)) || [])
}

function read(
  reader: CommandReader,
  command: string,
  args: string[] | undefined,
  rootVariable: string,
  startsInRoot: boolean,
): Started {
  const reference = new RegExp(`\\\\?\\$(\\{${rootVariable}(:?[-?][^}]*)?\\}|${rootVariable}\\b)`, 'g')
  const rooted = (text: string): string => {
    const named = text.replace(reference, ROOT)
    return startsInRoot && !args ? named.replace(START_FOLDER, ROOT) : named
  }
  if (args)
    reader.readWords([command, ...args].map(rooted).map((word) => (word.includes('${') ? undefined : word)))
  else reader.readText(rooted(command).replace(/"?\$(HOME\b|\{HOME\})"?(?=\/[^"]*$)/, '~'))
  return { scripts: reader.scripts, programs: command.includes('PATH=') ? [] : reader.programs }
}

/** Each method returns whether what follows is still certain to run. */
class CommandReader {
  readonly scripts: Script[] = []
  readonly programs: string[] = []
  private directory: string | undefined

  constructor(startsInRoot: boolean) {
    this.directory = startsInRoot ? ROOT : undefined
  }

  readText(text: string): boolean {
    const script = parse(text)
    return !script.errors?.length && script.commands.every((statement) => this.readNode(statement.command))
  }

  /** A word is undefined where it holds an expansion. */
  readWords(words: (string | undefined)[], isFetched = false): boolean {
    const [first, ...rest] = words
    if (first === undefined) return false
    if (first === 'cd') {
      this.directory = this.underRoot(rest[0])
      return true
    }
    if (first.includes('/') && this.add(first, true)) return true
    const program = path.posix.basename(first)
    if (!isFetched && /^[\w.+-]+$/.test(first) && !BUILT_IN.test(first)) this.programs.push(first)
    if (/sh$/.test(program) && /^-\w*c$/.test(rest[0] ?? ''))
      return rest[1] !== undefined && this.readText(rest[1])
    const isLeadIn = (word = ''): boolean => BARE_FLAG.test(word) || /^(run|\w+=.*|[\d.]+[smh]?)$/.test(word)
    const operands = rest.slice(
      Math.max(
        0,
        rest.findIndex((word) => !isLeadIn(word)),
      ),
    )
    if (program === 'uv' && /\.py$/.test(operands[0] ?? '')) return this.add(operands[0], false)
    if (PACKAGE_RUNNER.test(program)) return this.readPackageCommand(operands)
    if (WRAPPER.test(program)) return this.readWords(operands)
    // To a shell `-e` is a switch. To these it says that code follows.
    if (
      /^(node|bun|tsx|ts-node|ruby|perl)$/.test(program) &&
      rest.slice(0, -operands.length).some((word) => /^-(\w*[eE]|-(eval|print)=.*)$/.test(word ?? ''))
    )
      return false
    if (INTERPRETER.test(program)) return SCRIPT_NAME.test(operands[0] ?? '') && this.add(operands[0], false)
    return HARMLESS.test(program)
  }

  /** A package runner fetches its program, so only a script of the root or of an interpreter can be missing. */
  private readPackageCommand(words: (string | undefined)[]): boolean {
    const [first = ''] = words
    return first.startsWith(ROOT)
      ? this.readWords(words)
      : INTERPRETER.test(first) && this.readWords(words, true)
  }

  private readNode(node: Node): boolean {
    if (node.type === 'Command') return this.readCommand(node)
    if (node.type === 'Pipeline') return node.commands.map((member) => this.readNode(member)).every(Boolean)
    // With `||` the author has provided for a failure, and perhaps for a missing file.
    if (node.type !== 'AndOr' || node.operators.includes('||')) return false
    return node.commands.every((member) => this.readNode(member))
  }

  protected readCommand({ name, args, redirects }: Command): boolean {
    if (!name) return true
    const words = [name, ...args].map((word) => (word.type === 'Word' ? literal(word) : word.text))
    const writesUnderRoot = redirects.some((redirect) => JSON.stringify(redirect).includes(ROOT))
    return this.readWords(words) && !writesUnderRoot
  }

  private underRoot(word: string | undefined): string | undefined {
    if (word === undefined || /^[~@]|^\w+:|[*?]/.test(word)) return undefined
    const full = word.startsWith('/') || !this.directory ? word : `${this.directory}/${word}`
    return full === ROOT || full.startsWith(`${ROOT}/`) ? full : undefined
  }

  private add(word: string | undefined, isDirect: boolean): boolean {
    const full = this.underRoot(word)
    if (!full && word && /^~?\//.test(word)) this.programs.push(word)
    if (full)
      this.scripts.push({
        path: `.${full.slice(ROOT.length)}`,
        isDirect,
        followsScript: this.scripts.length > 0,
      })
    return full !== undefined
  }
}

class EveryBranchReader extends CommandReader {
  override readText(text: string): boolean {
    for (const node of syntaxOf(text)) if (node.type === 'Command') this.readCommand(node)
    return true
  }
}

function literal(word: Word): string | undefined {
  const parts = (word.parts ?? []).flatMap((part) =>
    part.type === 'DoubleQuoted' ? [...part.parts] : [part],
  )
  return parts.every(({ type }) => type === 'Literal' || type === 'SingleQuoted') ? word.value : undefined
}
