// Fills the `*` of a rule's pattern, to make a call of it.

/** Stands wherever a call needs a name. */
export const ANY_NAME = 'anything'

/** A text that the pattern matches. A `*` that touches a word stands for nothing. */
export function filled(pattern: string, name = ANY_NAME): string {
  return pattern
    .replace(/^\*+(?=[\w-])/, `${name} `)
    .replace(/(?<![^\s/=.:_@-])\*+(?![\w*-])/g, name)
    .replaceAll('*', '')
}
