// How the text of an input becomes a value. Each message completes "Give ...".
import * as z from 'zod'
import { code, didYouMean } from '../primitives/phrases.js'

type Parser<T> = z.ZodType<T, string>

export interface ValueType<T> {
  parser: Parser<T>
  /** Names the value in `--help`. */
  placeholder: string
  /** On the command line, a list's flag may be repeated. */
  isList?: true
  /** The ids that a list may hold. */
  choices?: readonly string[]
}

const trimmed = z.string().check(z.trim())

function converted<From, To>(parser: Parser<From>, convert: (value: From) => To): Parser<To> {
  return z.pipe(parser, z.transform(convert))
}

export const verbatim: ValueType<string> = { parser: z.string(), placeholder: 'text' }

export function text(placeholder: string): ValueType<string> {
  return { parser: trimmed, placeholder }
}

export function matching(placeholder: string, pattern: RegExp, wanted: string): ValueType<string> {
  return { parser: trimmed.check(z.regex(pattern, `${wanted}.`)), placeholder }
}

export function choice<const T extends string>(...choices: [T, ...T[]]): ValueType<T> {
  const known = z.enum(choices, `one of ${choices.map(code).join(', ')}.`)
  return { parser: z.pipe(trimmed.check(z.toLowerCase()), known), placeholder: choices.join('|') }
}

export const flag: ValueType<boolean> = {
  parser: converted(choice('true', 'false').parser, (word) => word === 'true'),
  placeholder: 'true|false',
}

function numeric(
  placeholder: string,
  pattern: RegExp,
  isInRange: (value: number) => boolean,
  wanted: string,
): ValueType<number> {
  const number = converted(matching(placeholder, pattern, wanted).parser, (digits) =>
    Number(digits.replace('$', '')),
  )
  return { parser: number.check(z.refine(isInRange, `${wanted}.`)), placeholder }
}

export const wholeNumber = numeric('number', /^\d+$/, Number.isSafeInteger, 'a whole number, such as `3`')

// GitHub keeps no artifact for longer.
export const days = numeric(
  'days',
  /^\d+$/,
  (amount) => amount >= 1 && amount <= 400,
  'whole days from 1 to 400, such as `7`',
)

export const money = numeric(
  'dollars',
  /^(\$ ?)?(\d+\.?\d*|\.\d+)(e-\d+)?$/i,
  (dollars) => dollars > 0 && Number.isFinite(dollars),
  'dollars above 0, with a point and no comma, such as `1.50`',
)

// Timers overflow at about 35,000 minutes.
export const minutes = numeric(
  'minutes',
  /^(\d+\.?\d*|\.\d+)$/,
  (amount) => amount > 0 && amount <= 30_000,
  'minutes above 0 and up to 30000, such as `30` or `0.5`',
)

function split(list: string, separator: RegExp): string[] {
  const entries = list.split(separator).map((entry) => entry.trim())
  return [...new Set(entries.filter(Boolean))]
}

export function splitLines(list: string): string[] {
  return split(list, /[\r\n]/)
}

export function lines(placeholder: string): ValueType<string[]> {
  return { parser: converted(trimmed, splitLines), placeholder, isList: true }
}

export const names: ValueType<string[]> = {
  parser: converted(trimmed, (list) => split(list, /[\r\n,]/)),
  placeholder: 'names',
  isList: true,
}

const approver = z
  .string()
  .check(
    z.regex(
      /^(role:(write|maintain|admin)|[a-z\d][\w-]*(\[bot\])?)$/i,
      'GitHub logins, or `role:write`, `role:maintain` or `role:admin`. A team’s members cannot be read with the job’s token.',
    ),
  )

export const approvers: ValueType<string[]> = {
  parser: z.pipe(
    converted(trimmed, (list) =>
      split(
        list
          .replace(/#.*|^\s*- |@|["']/gm, '')
          .replace(/\brole:\s*(\w+)/gi, (_, role: string) => `role:${role.toLowerCase()}`),
        /[\s,]/,
      ),
    ),
    z.array(approver),
  ),
  placeholder: 'logins',
  isList: true,
}

export function idsFrom(known: readonly string[]): ValueType<string[]> {
  const gates = known.filter((id) => !id.includes('/')).map(code)
  const name = z.enum(known, {
    error: ({ input }) =>
      `the ids of rules, or of their gates: ${gates.join(', ')}.${didYouMean(String(input), known)}`,
  })
  const given = converted(trimmed, (list) => split(list.toLowerCase(), /[\s,]/))
  return { parser: z.pipe(given, z.array(name)), placeholder: 'ids', isList: true, choices: known }
}

/** The cause for a refused value. Only short words and numbers are repeated: anything else may be a misplaced secret. */
export function whatItIs(typed: string): string {
  const words = typed.trim().split(/[\s,]+/)
  const isPlain = words.every((word) =>
    /^([a-z_-]{0,16}(\/[a-z-]+)?|[A-Za-z]{1,8}|[$\d.+-]{1,7}[a-z]{0,7})$/.test(word),
  )
  return isPlain && words.length <= 20
    ? `it is ${code(typed.trim())}`
    : 'its value is not shown, in case it is a secret'
}
