import * as z from 'zod'

// Most schemas parse once, where compiling them would cost more than it saves.
z.config({ jitless: true })

export type JsonObject = Record<string, unknown>

/** Real documents stay under 30 levels; recursive code overflows the stack at some thousands. */
export const MAX_NESTING = 200

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function entriesOf(value: unknown): [string, unknown][] {
  return isObject(value) ? Object.entries(value) : []
}

export function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function nestsTooDeep(value: unknown, levels = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => nestsTooDeep(child, levels - 1))
}

/** A field that another version of the CLI may lack or type differently. */
export function maybe<T extends z.ZodType>(type: T): z.ZodType<z.output<T> | undefined> {
  return type.optional().catch(undefined)
}

export const maybeText = maybe(z.string())
export const maybeNumber = maybe(z.number())
export const maybeFlag = maybe(z.boolean())

/** A list in which an entry of unknown shape does not hide its neighbours. */
export function listOf<T extends z.ZodType>(type: T): z.ZodType<z.output<T>[]> {
  return z
    .array(maybe(type))
    .catch([])
    .transform((items) => items.filter((item) => item !== undefined))
}
