// How the text of an input becomes a value. Each message completes "Give ...".
import * as z from 'zod'
import { code, didYouMean } from '../plain/phrases.js'

export interface ValueType<T> {
  parser: z.ZodType<T, string>
  /** Names the value in `--help`. */
  placeholder: string
  /** On the command line, a list's flag may be repeated. */
  isList?: true
}

const trimmed = z.string().trim()

export const verbatim: ValueType<string> = { parser: z.string(), placeholder: 'text' }

export function text(placeholder: string): ValueType<string> {
  return { parser: trimmed, placeholder }
}

export function matching(placeholder: string, pattern: RegExp, wanted: string): ValueType<string> {
  return { parser: trimmed.regex(pattern, `${wanted}.`), placeholder }
}

export function choice<const T extends string>(...choices: [T, ...T[]]): ValueType<T> {
  const parser = trimmed.toLowerCase().pipe(z.enum(choices, `one of ${choices.map(code).join(', ')}.`))
  return { parser, placeholder: choices.join('|') }
}

export const flag: ValueType<boolean> = {
  parser: choice('true', 'false').parser.transform((word) => word === 'true'),
  placeholder: 'true|false',
}

function numeric(pattern: RegExp, least: number, most: number, wanted: string): z.ZodType<number, string> {
  return trimmed
    .regex(pattern, wanted)
    .transform((digits) => Number(digits.replace('$', '')))
    .pipe(z.number(wanted).min(least, wanted).max(most, wanted))
}

export function wholeNumber(least: number): ValueType<number> {
  const wanted = `a whole number from ${least}, such as \`3\`.`
  return { parser: numeric(/^\d+$/, least, Number.MAX_SAFE_INTEGER, wanted), placeholder: 'number' }
}

export const money: ValueType<number> = {
  parser: numeric(
    /^(\$ ?)?(\d+\.?\d*|\.\d+)(e-\d+)?$/i,
    Number.MIN_VALUE,
    Number.MAX_SAFE_INTEGER,
    'dollars above 0, with a point and no comma, such as `1.50`.',
  ),
  placeholder: 'dollars',
}

// Timers overflow at about 35,000 minutes.
export const minutes: ValueType<number> = {
  parser: numeric(
    /^(\d+\.?\d*|\.\d+)$/,
    Number.MIN_VALUE,
    30_000,
    'minutes above 0 and up to 30000, such as `30` or `0.5`.',
  ),
  placeholder: 'minutes',
}

function split(list: string, separator: RegExp): string[] {
  const entries = list.split(separator).map((entry) => entry.trim())
  return [...new Set(entries.filter(Boolean))]
}

export function splitLines(list: string): string[] {
  return split(list, /[\r\n]/)
}

export function lines(placeholder: string): ValueType<string[]> {
  return { parser: z.string().transform(splitLines), placeholder, isList: true }
}

export const names: ValueType<string[]> = {
  parser: z.string().transform((list) => split(list, /[\r\n,]/)),
  placeholder: 'names',
  isList: true,
}

export function namesFrom(known: readonly string[]): ValueType<string[]> {
  const parser = z
    .string()
    .transform((list) => split(list.toLowerCase(), /[\s,]/))
    .superRefine((given, context) => {
      for (const name of given.filter((entry) => !known.includes(entry))) {
        context.addIssue(`ids from ${known.map(code).join(', ')}.${didYouMean(name, known)}`)
      }
    })
  return { parser, placeholder: 'gates', isList: true }
}
