// The one place where untrusted text is made safe for a log.
import { stripControlCharacters } from './control-characters.js'

/** Keeps line breaks. A runner reads `##[command]` anywhere in a line, and a terminal obeys control characters. */
export function inertText(text: string): string {
  return stripControlCharacters(text).replace(/##(?=(vso)?\[)/gi, '## ')
}

/** One line, which cannot start a workflow command. */
export function logLine(text: string): string {
  return inertText(text)
    .replace(/\n\s*/g, ' ')
    .replace(/^(\s*):(?=:)/, '$1\\:')
}
