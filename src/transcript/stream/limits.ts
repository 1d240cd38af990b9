import { SetupError } from '../../primitives/errors.js'

/** Real lines reach 21 MB, when Edit echoes a file. */
export const MAX_LINE_BYTES = 128e6
/** Parsing takes some 100 bytes for each level or value, so these bound the memory of a line that is mostly brackets. */
export const MAX_LINE_LEVELS = 2000
export const MAX_LINE_VALUES = 2e6

const PASSED = {
  size: `a line over the limit of ${MAX_LINE_BYTES / 1e6} MB`,
  levels: `a line nested deeper than the limit of ${MAX_LINE_LEVELS} levels`,
  values: `a line with more than the limit of ${MAX_LINE_VALUES / 1e6} million JSON values`,
}

export function pastLimit(limit: keyof typeof PASSED): SetupError {
  return new SetupError('limit', {
    title: `The stream has ${PASSED[limit]}`,
    fix: 'Keep the agent and its tools from editing or returning data of that size.',
  })
}
