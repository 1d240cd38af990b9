export interface Place {
  file: string
  line?: number
}

/** The subject of a finding that names none. */
export const WHOLE_STEP = 'step'

/** Something wrong, in words. `title` is short enough for a heading; `cause` may quote untrusted text. */
export interface Finding {
  /** The server, plugin, skill, tool or input that it is about. */
  subject?: string
  title: string
  cause?: string
  fix: string
  at?: Place
  /** Narrows its rule's `explainedBy` and `witnessOf` to findings about these subjects. */
  hangsOn?: string[]
}
