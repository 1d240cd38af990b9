/* eslint-disable no-control-regex */

/** A colour, a cursor movement, a window title or link, or a change of character set. */
export const TERMINAL_CODE =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[()][\dA-Z]/g
/** All but tabs and line breaks, and with the marks that reverse the direction of text. */
export const CONTROL_CHARACTER = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g
const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g

/** Keeps tabs, and makes every kind of line break a `\n`. */
export function stripControlCharacters(text: string): string {
  return text.replace(TERMINAL_CODE, '').replace(LINE_BREAK, '\n').replace(CONTROL_CHARACTER, '')
}
