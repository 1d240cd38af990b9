// Reads a command, or a rule's pattern, as a program with its verbs, options and operands.
import { parse } from 'unbash'
import { COMMANDS, HAS_FIXED_ORDER, PROGRAMS, type KnownCommand } from './programs.js'

export interface Option {
  /** Its synonyms, the short ones first. */
  names: string[]
  value?: string
  isKnown: boolean
  /** It may stand before the verb too. */
  isGlobal: boolean
}

/** In a pattern, operands and values keep their wildcards. */
export interface Command {
  program: string
  verbs: string[]
  options: Option[]
  operands: string[]
  /** More words may follow. */
  isOpen: boolean
  known?: KnownCommand
}

const VERB = /^[a-z]([\w:-]*[a-z\d])?\*?$/
const OPTION = /^\*?(--?\w[\w-]*(?:=.+)?)\*?$/
/** More letters than this after one dash are taken for a word. */
const LONGEST_UNKNOWN_CLUSTER = 3

/** Undefined where nothing can be reordered with certainty. */
export function readCommand(text: string, isPattern: boolean): Command | undefined {
  const words = wordsOf(text)
  if (!words) return undefined
  let isOpen = false
  const unstarred = (word = ''): string => {
    if (!isPattern || !word.endsWith('*')) return word
    isOpen = true
    return word.slice(0, -1)
  }
  const program = PROGRAMS.has(words.slice(0, 2).join(' '))
    ? words.splice(0, 2).join(' ')
    : unstarred(words.shift())
  if (!/^[\w./ -]+$/.test(program) || HAS_FIXED_ORDER.test(program)) return undefined

  const options = takeOptionsBeforeVerb(program, words, isPattern)
  const verbs: string[] = []
  const known = (): KnownCommand | undefined => COMMANDS.get([program, ...verbs].join(' '))
  while (!known() && VERB.test(words[0] ?? '') && (isPattern || !words[0]?.endsWith('*')))
    verbs.push(unstarred(words.shift()))
  if (PROGRAMS.has(program) && verbs.length === 0) return undefined

  const command: Command = { program, verbs, options, operands: [], isOpen, known: known() }
  return readArguments(command, words, isPattern) ? command : undefined
}

/** As they are written, if the text is one command with no redirection and no assignment. */
function wordsOf(text: string): string[] | undefined {
  const { commands, errors } = parse(text)
  const node = commands.length === 1 && !errors?.length ? commands[0]?.command : undefined
  if (node?.type !== 'Command' || !node.name || node.prefix.length + node.redirects.length > 0)
    return undefined
  return [node.name, ...node.args].map((word) => word.text)
}

/** Drops those that change nothing. Any other stays, since the rule may be about it, as in `git -C /srv push`. */
function takeOptionsBeforeVerb(program: string, words: string[], isPattern: boolean): Option[] {
  const { beforeVerb = [], options: globals = [] } = PROGRAMS.get(program) ?? {}
  const [first = '', second = ''] = words
  const standsForOptions =
    first === '-*' || (first === '*' && COMMANDS.has(`${program} ${second.replace('*', '')}`))
  const everyday = beforeVerb.find((option) => `${words.join(' ')} `.startsWith(`${option} `))
  if (isPattern && standsForOptions && beforeVerb.length > 0) words.shift()
  else if (isPattern && second === '*' && beforeVerb.some((option) => option.startsWith(`${first} `)))
    words.splice(0, 2)
  else if (everyday && globals.length === 0) words.splice(0, everyday.split(' ').length)

  const options: Option[] = []
  for (let option; (option = takeKnownOption(globals, words, true));) options.push(option)
  return options
}

function readArguments(command: Command, words: string[], isPattern: boolean): boolean {
  const { program, verbs, options, operands, known } = command
  for (let word; (word = words[0]) !== undefined;) {
    if (word === '--') {
      operands.push(...words.splice(0))
    } else if (isPattern && word === '*' && !/^[^-+*]/.test(words[1] ?? '')) {
      command.isOpen = true
      words.shift()
    } else if (/^\+./.test(word) && program === 'git' && verbs[0] === 'push') {
      const isForced = options.some(({ names }) => names.includes('--force'))
      words.splice(0, 1, ...(isForced ? [] : ['--force']), word.slice(1))
    } else if (/^\*?-./.test(word)) {
      if (!readOption(command, words, isPattern)) return false
    } else {
      operands.push(...words.splice(0, 1))
    }
  }
  // `git push --force` alone is meant for every force push.
  if (known && options.length > 0 && operands.length === 0) command.isOpen = true
  return true
}

/** Takes the first word as an option, or puts a cluster's options in its place. */
function readOption(command: Command, words: string[], isPattern: boolean): boolean {
  const { program, options, known } = command
  const bare = OPTION.exec(words[0] ?? '')?.[1]
  if (bare === undefined) return false
  if (isPattern && bare !== words[0]) {
    command.isOpen = true
    words[0] = bare
  }
  const option =
    takeKnownOption(PROGRAMS.get(program)?.options ?? [], words, true) ??
    takeKnownOption(known?.options ?? [], words, false)
  if (!option && isCluster(bare, command, words[1]))
    words.splice(0, 1, ...[...bare.slice(1)].map((letter) => `-${letter}`))
  else options.push(option ?? takeUnknownOption(words, /^-\w$/.test(bare) && isFlagsOnly(known)))
  return true
}

function takeKnownOption(table: string[], words: string[], isGlobal: boolean): Option | undefined {
  const [name = '', attached] = (words[0] ?? '').split(/=(.*)/s)
  const entry = table.find((each) => namesOf(each).includes(name))
  if (!entry || (attached !== undefined && !entry.endsWith('='))) return undefined
  words.shift()
  const value = entry.endsWith('=') ? (attached ?? words.shift() ?? '*') : undefined
  return { names: namesOf(entry), value, isKnown: true, isGlobal }
}

/** The word after it may be its value, and so stays with it. */
function takeUnknownOption(words: string[], isFlag: boolean): Option {
  const names = words.splice(0, 1)
  const mayHaveValue = !isFlag && !names[0]?.includes('=') && isPlainWord(words[0])
  return { names, value: mayHaveValue ? words.shift() : undefined, isKnown: false, isGlobal: false }
}

function isCluster(word: string, { program, known }: Command, next: string | undefined): boolean {
  if (!/^-[a-z]{2,}$/i.test(word) || PROGRAMS.get(program)?.firstWordOption) return false
  const first = known?.options?.find((entry) => namesOf(entry).includes(word.slice(0, 2)))
  if (first) return !first.endsWith('=')
  return word.length - 1 <= LONGEST_UNKNOWN_CLUSTER && !isPlainWord(next)
}

function isFlagsOnly(known: KnownCommand | undefined): boolean {
  return known?.options?.every((entry) => !entry.endsWith('=')) ?? false
}

function isPlainWord(word: string | undefined): boolean {
  return word !== undefined && !/^(\*?-|\*$)/.test(word)
}

function namesOf(entry: string): string[] {
  return entry.replace(/=$/, '').split('|')
}
