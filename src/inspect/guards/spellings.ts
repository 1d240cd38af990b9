// The everyday spellings of a command, each with the patterns that would deny it.
import type { Command } from './command.js'
import { formsOf, type Form } from './option-forms.js'
import { PROGRAMS } from './programs.js'
import { ANY_NAME, filled } from './wildcards.js'

export interface CommandSpelling {
  command: string
  /** Sets of patterns, any one of which denies it. The shortest comes first, and the narrowest last. */
  patterns: string[][]
}

/** A part of a pattern, and what stands for it in a command. */
interface Word {
  text: string
  pattern: string
}

/** The words up to the last verb. */
type Head = Word

/** Without `isPattern`, a `*` is the shell's own and stays. */
export function spellingsOf(command: Command, isPattern: boolean): CommandSpelling[] {
  const word = (pattern: string, name?: string): Word => ({
    pattern,
    text: isPattern ? filled(pattern, name) : pattern,
  })
  const operands = operandsOf(command, word)
  const [plain, ...others] = headsOf(command)
  const forms = formsOf(command.program, command.options)
  const spell = (head: Head, form: Form, position: number): CommandSpelling => {
    const words = operands.toSpliced(position, 0, ...form.map((item) => word(item)))
    const isAboutOptions = command.isOpen && command.operands.length === 0 && form.length > 0
    return {
      command: [head, ...words].map(({ text }) => text).join(' '),
      patterns: isAboutOptions ? anywhere(command, head, form) : [inOrder(command, [head, ...words])],
    }
  }
  const [first = []] = forms
  const isSingle = command.options.length === 1
  const end = command.operands.includes('--') ? command.operands.indexOf('--') : operands.length
  const firstOption = firstOptionOf(command)
  const last = firstOption ? Number(operands[0]?.text === firstOption) : end
  const named = Math.min(command.operands.length, end)
  const movedForms = isSingle ? forms : [first]
  return [
    ...forms.map((form) => spell(plain, form, 0)),
    ...[last, named].flatMap((position) => movedForms.map((form) => spell(plain, form, position))),
    ...(isSingle && command.known && last > 1 ? [spell(plain, first, 1)] : []),
    ...others.flatMap((head, index) => (index === 0 ? forms : [first]).map((form) => spell(head, form, 0))),
    ...withGlobalsFirst(command, operands, word),
    ...[plain, ...others.slice(0, 1)].flatMap((head) => withPlusRef(command, head, operands)),
  ]
}

function firstOptionOf({ program, known }: Command): string | undefined {
  return known?.firstOption ?? PROGRAMS.get(program)?.firstWordOption
}

function headsOf({ program, verbs, options }: Command): [Head, ...Head[]] {
  const plain = [program, ...verbs].join(' ')
  const beforeVerb = options.some(({ isGlobal }) => isGlobal) ? [] : (PROGRAMS.get(program)?.beforeVerb ?? [])
  return [
    { text: plain, pattern: plain },
    ...beforeVerb.map((option) => ({
      text: [program, option, ...verbs].join(' '),
      pattern: [program, '-*', ...verbs].join(' '),
    })),
  ]
}

/** An open command gets the everyday operands that it leaves out. */
function operandsOf(command: Command, word: (pattern: string, name?: string) => Word): Word[] {
  const { operands, options, verbs, isOpen, known } = command
  const needsOne =
    !known && !firstOptionOf(command) && operands.length === 0 && (options.length > 0 || verbs.length === 0)
  const usual = known?.operands ?? (needsOne ? [ANY_NAME] : [])
  const any = (text: string): Word => ({ text, pattern: '*' })
  const lead = isOpen && options.length > 0 && operands.length === 0 ? firstOptionOf(command) : undefined
  return [
    ...(lead ? [any(lead)] : []),
    ...operands.map((pattern, index) => word(pattern, pattern === '*' ? usual[index] : undefined)),
    ...(isOpen && !operands.includes('--') ? usual.slice(operands.length).map(any) : []),
  ]
}

/** `kubectl -n prod delete pod a` */
function withGlobalsFirst(
  command: Command,
  operands: Word[],
  word: (pattern: string) => Word,
): CommandSpelling[] {
  const { program, verbs, options } = command
  const globals = options.filter(({ isGlobal }) => isGlobal)
  if (globals.length === 0) return []
  const [rest = []] = formsOf(
    program,
    options.filter(({ isGlobal }) => !isGlobal),
  )
  return formsOf(program, globals).map((form) => {
    const words = [...[program, ...form, ...verbs, ...rest].map((item) => word(item)), ...operands]
    return { command: words.map(({ text }) => text).join(' '), patterns: [inOrder(command, words)] }
  })
}

/** `git push origin +main` forces a push with no option. */
function withPlusRef(command: Command, head: Head, operands: Word[]): CommandSpelling[] {
  const { program, verbs, options } = command
  const [remote, ref, ...more] = operands
  const isForcePush =
    program === 'git' && verbs[0] === 'push' && options.map(({ names }) => names[0]).join() === '-f'
  if (!isForcePush || !remote || !ref || more.length > 0 || ref.text.startsWith('+')) return []
  const words = [head, remote, { text: `+${ref.text}`, pattern: `+${ref.pattern}` }]
  return [{ command: words.map(({ text }) => text).join(' '), patterns: [inOrder(command, words)] }]
}

/** These words in this order. */
function inOrder({ isOpen }: Command, words: Word[]): string[] {
  const pattern = words
    .map((word) => word.pattern)
    .join(' ')
    .replace(/( \*)+(?= |$)/g, ' *')
  if (!isOpen) return [pattern]
  const start = pattern.replace(/ \*$/, '')
  return start.endsWith('*') ? [start] : followedByAnything(start)
}

/** These options, wherever they stand after the verb. */
function anywhere({ options }: Command, { pattern: head }: Head, form: Form): string[][] {
  const isLong = form[0]?.startsWith('--')
  const starts = (items: string): string[] =>
    isLong ? [`${head} *${items}`] : [`${head} ${items}`, `${head} * ${items}`]
  const narrowest = starts(form.join(' ')).flatMap((start) =>
    start.endsWith('*') ? start : followedByAnything(start),
  )
  // A wildcard after an unknown option might also match another option with the same prefix.
  if (options.some(({ isKnown, value }) => !isKnown || value !== undefined)) return [narrowest]
  const loose = `${form.join('* ')}*`
  return [...(isLong ? [] : [[`${head}* ${loose}`]]), starts(loose), narrowest]
}

/** A final ` *` also matches nothing, but only where it is the only wildcard. */
function followedByAnything(start: string): string[] {
  return start.includes('*') ? [start, `${start} *`] : [`${start} *`]
}
