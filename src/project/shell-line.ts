// The commands of one Bash call, and what the call's one status proves about each of them.
import { parse, type Command, type Statement, type Word, type WordPart } from 'unbash'
import {
  branch,
  EITHER,
  followedBy,
  NOT_OK,
  OK,
  piped,
  repeated,
  withoutJump,
  type Ending,
  type CommandStatus,
} from './shell-endings.js'
import { layersOf, scriptOf } from './shell-words.js'

/** A line's failure is not put down to one of these, unless its output names it. */
const SELDOM_FAILS = /^(:|cat|cd|echo|export|head|mkdir|printf|pushd|set|sleep|tail|tee|true)$/
/** What lies in more subshells and scripts than these is not read, since each level is parsed anew. */
const MOST_SHELLS = 8

export interface SimpleCommand {
  /** With its quotes, and without its variables and redirections. */
  text: string
  /** Its words as the shell passes them on, then without each wrapper. */
  layers: string[][]
  /** The last of those. */
  words: string[]
}

interface Question {
  targets: readonly SimpleCommand[]
  output: string
}

type Piece = (question: Question) => Ending[]

export function seldomFails({ words: [program = ''] }: SimpleCommand): boolean {
  return SELDOM_FAILS.test(program)
}

export class ShellLine {
  /** Those that it may run. Quoted text holds none. */
  readonly commands: SimpleCommand[] = []
  private readonly whole: Piece
  private options = { isPipefail: false, isErrexit: false }
  private shells = 0

  constructor(text: string) {
    this.whole = this.readText(text)
  }

  /** All that can have become of `targets`. `isOk` is the line's status, where that is known. */
  statusesOf(targets: readonly SimpleCommand[], isOk: boolean | undefined, output: string): CommandStatus[] {
    const all = this.whole({ targets, output })
    const fitting = all.filter((ending) => ending.isOk === isOk)
    return [...new Set((fitting.length > 0 ? fitting : all).map(({ commandStatus }) => commandStatus))]
  }

  private readText(text: string): Piece {
    const { commands, errors } = parse(text)
    const list = this.readList({ commands })
    return errors?.length ? (question) => [...list(question), NOT_OK] : list
  }

  private readList({ commands }: { commands: readonly Statement[] }): Piece {
    const pieces = commands.map(({ command, background }): Piece => {
      const piece = this.read(command)
      const { isErrexit } = this.options
      return (question) => {
        const endings = piece(question)
        if (background) return piped(endings, [OK], false)
        // `set -e` holds in a shell of its own, and not in the one of the Bash tool, so both must be reckoned with.
        const failures = isErrexit ? endings.filter(({ isOk }) => !isOk) : []
        return [...endings, ...failures.map((ending): Ending => ({ ...ending, jump: 'exit' }))]
      }
    })
    return inTurn(pieces)
  }

  private read(node: Statement['command']): Piece {
    switch (node.type) {
      case 'Command':
        return this.readCommand(node)
      case 'AndOr':
        return inTurn(
          node.commands.map((member) => this.read(member)),
          node.operators,
        )
      case 'Pipeline': {
        const members = node.commands.map((member) => this.read(member))
        const { isPipefail } = this.options
        const isNegated = node.prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1
        return (question) =>
          members
            .map((member) => member(question))
            .reduce((sofar, member, index) => (index === 0 ? member : piped(sofar, member, isPipefail)), [OK])
            .map((ending) => (ending.jump ? ending : { ...ending, isOk: ending.isOk !== isNegated }))
      }
      case 'Redirected':
        return this.read(node.command)
      case 'BraceGroup':
        return this.readList(node.body)
      case 'Subshell':
        return this.inSubshell(() => this.readList(node.body))
      case 'If': {
        const arms = [node, ...node.elif].map((arm) =>
          [arm.clause, arm.then].map((list) => this.readList(list)),
        )
        const otherwise = this.readList(node.else ?? { commands: [] })
        return (question) =>
          (arms as [Piece, Piece][]).reduceRight(
            (rest, [test, then]) => branch(test(question), then(question), rest),
            otherwise(question),
          )
      }
      case 'Case': {
        const arms = node.items.map(({ body }) => this.readList(body))
        return (question) => [OK, ...arms.flatMap((arm) => arm(question))]
      }
      case 'While': {
        const [test, body] = [this.readList(node.clause), this.readList(node.body)]
        return (question) => {
          const tested = test(question).map((each) => ({
            ...each,
            isOk: each.isOk === (node.kind === 'while'),
          }))
          const rounds = repeated(branch(tested, body(question), []))
          const end = tested.filter(({ isOk }) => !isOk)
          // The loop has the status of its last round, and not that of the test that ends it.
          const afterRounds = rounds.flatMap((round) =>
            followedBy([round], piped(end, [{ ...OK, isOk: round.isOk }], false)),
          )
          return withoutJump([...piped(end, [OK], false), ...afterRounds], 'break')
        }
      }
      case 'For':
      case 'ArithmeticFor':
      case 'Select': {
        const body = this.readList(node.body)
        const hasRounds = node.type === 'For' && node.wordlist?.some(({ text }) => !/[$`]/.test(text))
        return (question) => [...withoutJump(repeated(body(question)), 'break'), ...(hasRounds ? [] : [OK])]
      }
      case 'Function':
      case 'Coproc': {
        // Whether and when its body runs is not followed.
        const body = node.body.type === 'CompoundList' ? this.readList(node.body) : this.read(node.body)
        return (question) => piped([OK, ...body(question)], [OK], false)
      }
      default:
        return () => EITHER
    }
  }

  private inSubshell(read: () => Piece, options = this.options): Piece {
    if (this.shells >= MOST_SHELLS) return () => EITHER
    const outer = this.options
    this.options = options
    this.shells++
    const piece = read()
    this.shells--
    this.options = outer
    return (question) => withoutJump(piece(question))
  }

  private readCommand({ name, prefix, args, redirects }: Command): Piece {
    const assigned = [...prefix, ...args].flatMap((each) => (each.type === 'Assignment' ? each.value : each))
    const inputs = redirects.flatMap((each) => (each.type === 'HereDoc' ? each.body : []))
    const substitutions = inTurn(
      [name, ...assigned, ...inputs].flatMap((each) =>
        each && 'parts' in each ? this.readSubstitutions(each.parts) : [],
      ),
    )
    // A bare assignment has the status of its substitution.
    if (!name) return substitutions

    const written = [name, ...args]
    const variables = prefix.flatMap((each) => (each.type === 'Assignment' ? each.text : []))
    const layers = layersOf([
      ...variables,
      ...written.map((word) => (word.type === 'Word' ? word.value : word.text)),
    ])
    const command = { text: written.map(({ text }) => text).join(' '), layers, words: layers.at(-1) ?? [] }
    this.commands.push(command)
    const script = scriptOf(command.words, inputs[0]?.text)
    const inner = script === undefined ? undefined : this.readScript(script, command.words)
    if (command.words[0] === 'set') this.options = optionsAfter(command.words, this.options)
    // With no input, `xargs` may run nothing.
    const unrun = layers.slice(0, -1).some(([program]) => program === 'xargs') ? [OK] : []
    return (question) => {
      const own = endingsOf(command, inner, question)
      return followedBy(substitutions(question), [...own, ...unrun])
    }
  }

  private readScript(script: string, words: string[]): Piece {
    const fresh = optionsAfter(words, { isPipefail: false, isErrexit: false })
    return this.inSubshell(() => this.readText(script), fresh)
  }

  private readSubstitutions(parts: Word['parts']): Piece[] {
    return (parts ?? []).flatMap((part: WordPart) => {
      if (part.type === 'DoubleQuoted') return this.readSubstitutions(part.parts)
      const script = (part.type === 'CommandExpansion' || part.type === 'ProcessSubstitution') && part.script
      return script ? this.inSubshell(() => this.readList(script)) : []
    })
  }
}

function inTurn(pieces: Piece[], operators: readonly string[] = []): Piece {
  return (question) =>
    pieces.reduce(
      (sofar, piece, index) => {
        const operator = operators[index - 1]
        return followedBy(sofar, piece(question), operator === undefined ? undefined : operator === '&&')
      },
      [OK],
    )
}

function endingsOf(command: SimpleCommand, script: Piece | undefined, question: Question): Ending[] {
  const [program, argument] = command.words
  if (question.targets.includes(command))
    return [
      { isOk: true, commandStatus: 'succeeded' },
      { isOk: false, commandStatus: 'failed' },
    ]
  if (script) return script(question)
  if (program === 'break' || program === 'continue') return [{ ...OK, jump: program }]
  if (program === 'exit' || program === 'return') {
    const statuses = /^\d+$/.test(argument ?? '') ? [argument === '0' ? OK : NOT_OK] : EITHER
    return statuses.map((ending) => ({ ...ending, jump: 'exit' }))
  }
  if (program === 'false') return [NOT_OK]
  return seldomFails(command) && !question.output.includes(`${program}: `) ? [OK] : EITHER
}

/** For `set` and for a shell's own flags. */
function optionsAfter(words: string[], before: ShellLine['options']): ShellLine['options'] {
  const at = words.indexOf('pipefail')
  return {
    isPipefail: at === -1 ? before.isPipefail : Boolean(words[at - 1]?.startsWith('-')),
    isErrexit: before.isErrexit || words.some((word) => /^(-\w*e\w*|errexit)$/.test(word)),
  }
}
