// Which files under a root folder a command is certain to run.
import path from 'node:path'
import { parse, type Command, type Statement, type Word } from 'unbash'

/** Stands for the root while the command is parsed, so that quoting cannot split a real path. */
const ROOT = '/__root__'

const INTERPRETER = /^(node|(ba|z|da)?sh|python[\d.]*|ruby|perl|php|bun|deno|tsx|ts-node|pwsh|source|\.)$/
const WRAPPER = /^(exec|env|nohup|time|timeout|stdbuf|npx|uv)$/
/** Flags known to take no value. After any other, the next word need not be the script. */
const BARE_FLAG =
  /^(-[uxeBOEsISwAqy]+|-oL|--[\w-]+=.*|--(no|allow|experimental|enable)-[\w-]+|--(script|quiet|yes)|-NoProfile|-File)$/
/** These neither create a script nor decide whether the next one runs. */
const HARMLESS = /^(echo|printf|export|set|unset|sleep|true|:|umask|mkdir)$/

export interface Script {
  /** Relative to the root. */
  path: string
  /** Started by its own name, so it must be executable. */
  isDirect: boolean
  /** Another script ran first, and could have made this one. */
  followsScript: boolean
}

type Node = Statement['command']

export function scriptsRunBy(command: string, args: string[] | undefined, rootVariable: string): Script[] {
  const reference = new RegExp(`\\$\\{${rootVariable}(:?[-?][^}]*)?\\}|\\$${rootVariable}\\b`, 'g')
  const rooted = (text: string): string => text.replace(reference, ROOT)
  const reader = new CommandReader()
  if (args)
    reader.readWords([command, ...args].map(rooted).map((word) => (word.includes('${') ? undefined : word)))
  else reader.readText(rooted(command))
  return reader.scripts
}

/** Each method returns whether what follows is still certain to run. */
class CommandReader {
  readonly scripts: Script[] = []
  private directory: string | undefined

  readText(text: string): boolean {
    const script = parse(text)
    return !script.errors?.length && script.commands.every((statement) => this.readNode(statement.command))
  }

  /** A word is undefined where it holds an expansion. */
  readWords(words: (string | undefined)[]): boolean {
    const [first, ...rest] = words
    if (first === undefined) return false
    if (first === 'cd') {
      this.directory = this.underRoot(rest[0])
      return true
    }
    if (first.includes('/') && this.add(first, true)) return true
    const program = path.posix.basename(first)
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
    if (WRAPPER.test(program)) return this.readWords(operands)
    if (INTERPRETER.test(program))
      return /^[^-].*[./]/.test(operands[0] ?? '') && this.add(operands[0], false)
    return HARMLESS.test(program)
  }

  private readNode(node: Node): boolean {
    if (node.type === 'Command') return this.readCommand(node)
    if (node.type === 'Pipeline') return node.commands.map((member) => this.readNode(member)).every(Boolean)
    // With `||` the author has provided for a failure, and perhaps for a missing file.
    if (node.type !== 'AndOr' || node.operators.includes('||')) return false
    return node.commands.every((member) => this.readNode(member))
  }

  private readCommand({ name, args, redirects }: Command): boolean {
    if (!name) return true
    const words = [name, ...args].map((word) => (word.type === 'Word' ? literal(word) : word.text))
    const writesUnderRoot = redirects.some((redirect) => JSON.stringify(redirect).includes(ROOT))
    return this.readWords(words) && !writesUnderRoot
  }

  private underRoot(word: string | undefined): string | undefined {
    if (word === undefined || word.startsWith('~')) return undefined
    const full = word.startsWith('/') || !this.directory ? word : `${this.directory}/${word}`
    return full === ROOT || full.startsWith(`${ROOT}/`) ? full : undefined
  }

  private add(word: string | undefined, isDirect: boolean): boolean {
    const full = this.underRoot(word)
    if (full)
      this.scripts.push({
        path: `.${full.slice(ROOT.length)}`,
        isDirect,
        followsScript: this.scripts.length > 0,
      })
    return full !== undefined
  }
}

function literal(word: Word): string | undefined {
  const parts = (word.parts ?? []).flatMap((part) =>
    part.type === 'DoubleQuoted' ? [...part.parts] : [part],
  )
  return parts.every(({ type }) => type === 'Literal' || type === 'SingleQuoted') ? word.value : undefined
}
