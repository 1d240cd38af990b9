// What `${{ }}` or a shell variable gives is known only in a run. Such a part is masked while the text around it is
// split, so that its spaces, quotes and brackets split nothing.
import type { Place } from '../../primitives/finding.js'
import { placeIn, type Written } from './written.js'

/** A value that reaches the CLI. */
export interface Given {
  /** With its unknown parts as they were written. */
  text: string
  at: Place
  /** It holds an expression or a shell expansion. */
  isUnknown: boolean
}

const EXPRESSION = /\$\{\{(?:'[^']*'|[^'}]|\}(?!\}))*(?:\}\})?/g
/** A masked character is moved up by this, into Unicode's private area. */
const SHIFT = 0xf700
const MASKED = /[\uf700-\uf77f]+/g

export function mask(text: string): string {
  return text.replace(/[^\x80-\uffff]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + SHIFT))
}

export function maskExpressions(text: string): string {
  return text.replace(EXPRESSION, mask)
}

export function unmask(masked: string): string {
  return masked.replace(/[\uf700-\uf77f]/g, (moved) => String.fromCharCode(moved.charCodeAt(0) - SHIFT))
}

export function hasUnknown(masked: string): boolean {
  return masked.search(MASKED) !== -1
}

/** The text with `replacement` for each of its unknown parts. */
export function replaceUnknown(masked: string, replacement: string): string {
  return masked.replace(MASKED, replacement)
}

/** A masked part of `written`, or all of it. */
export function givenIn(written: Written, masked = maskExpressions(written.text)): Given {
  const text = unmask(masked)
  const at = text === written.text ? written.at : placeIn(written, text)
  return { text, at, isUnknown: hasUnknown(masked) }
}
