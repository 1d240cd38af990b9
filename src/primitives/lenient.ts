// Schemas for data from other programs, which may change shape between their versions.
import * as z from 'zod'

// Most schemas parse once, where compiling them would cost more than it saves.
z.config({ jitless: true })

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
