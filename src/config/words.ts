import { split } from 'shlex'
import { SetupError } from '../primitives/errors.js'

// shlex knows no comments and no space after a continuation. Quotes and escapes are matched only to be kept.
const KEPT_OR_DROPPED =
  /('[^']*'|"(?:\\.|[^"\\])*"|\b[A-Za-z]:(?:\\+[\w.][^\s'"\\]*)+|\\\S|\\\n)|\\[ \t]*(?=\n|$|#)|(?<=^|\s)#[^\n]*/gs

/** Splits `claude_args` as a shell would, with nothing expanded. Unlike a shell, it keeps the backslashes of `D:\a\app`. */
export function splitWords(typed: string): string[] {
  const cleaned = typed
    .replace(/\r\n?/g, '\n')
    .replace(KEPT_OR_DROPPED, (_, kept?: string) => (kept ? withPathEscaped(kept) : ' '))
  try {
    return split(cleaned.trim())
  } catch {
    throw new SetupError('input', {
      title: 'Input `claude_args` has a quote that is never closed',
      fix: `Close the quote. Put text with an apostrophe in double quotes: \`"it's"\`.`,
    })
  }
}

/** On Windows, `${{ github.workspace }}` becomes such a path, and people do not quote it. */
function withPathEscaped(text: string): string {
  return /^[a-z]:/i.test(text) ? text.replace(/\\+/g, '\\\\') : text
}
