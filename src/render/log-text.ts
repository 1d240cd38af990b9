// The one place where untrusted text is made safe for a log.
import { TERMINAL_CODE } from '../redact/view.js'

/** Keeps line breaks. A runner reads `##[command]` anywhere in a line, and a terminal obeys control characters. */
export function inertText(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/##(?=(vso)?\[)/gi, '## ')
}

/** One line, which cannot start a workflow command. */
export function logLine(text: string): string {
  return inertText(text)
    .replace(/\n\s*/g, ' ')
    .replace(/^(\s*):(?=:)/, '$1\\:')
}
