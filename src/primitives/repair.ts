import { code } from './phrases.js'

/** Puts `text` in the place of the characters from `start` up to `end`. */
export interface TextEdit {
  start: number
  end: number
  text: string
  /** Its line ends are not made those of the file. */
  isVerbatim?: true
}

/** The one right way to fix a finding. Its paths are absolute. */
export type Repair = EditRepair | MoveRepair | RunBitRepair

export interface EditRepair {
  kind: 'edit'
  file: string
  /** What was done, such as "Changed `bash` to `Bash`". */
  description: string
  /**
   * Gets the file's text without its BOM, and gives nothing where that text has no one right repair. Of two edits that
   * overlap, the second waits for the next pass, so an edit spans whatever must stay as it is for it to be right.
   */
  edit(text: string): TextEdit | undefined
}

/** Moves a file or a folder, unless something is at `to` already. */
interface MoveRepair {
  kind: 'move'
  file: string
  to: string
}

interface RunBitRepair {
  kind: 'run-bit'
  file: string
}

/** Inline text has no `file`, and so no repair. */
export function editText(
  file: string | undefined,
  description: string,
  edit: EditRepair['edit'],
): Repair | undefined {
  return file === undefined ? undefined : { kind: 'edit', file, description, edit }
}

export function applyEdit(text: string, edit: TextEdit): string {
  return text.slice(0, edit.start) + edit.text + text.slice(edit.end)
}

export function describeChange(from: string, to: string): string {
  return `Changed ${code(from)} to ${code(to)}`
}
