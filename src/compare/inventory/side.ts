import { createHash } from 'node:crypto'
import type { StepFacts } from '../../checks/facts/facts.js'
import type { Config } from '../../config/config.js'
import { isObject } from '../../primitives/json.js'

/** One of the two inspections that are compared. */
export interface Side {
  config: Config
  facts: StepFacts
  /** Rewrites the paths in a text to those that they have in the checkout. */
  toCheckout(text: string): string
  /** Set for a base commit: from a file's old path in the checkout to its new one. */
  renames?: Map<string, string>
  /** Whether git ignores the file in the checkout, so that a commit does not hold it. */
  isGenerated(file: string): boolean
  /** Across versions the files are the same, so only what came up counts. */
  countsOnlyLoaded?: true
}

/** Where a file of this side lies in the checkout, also after a rename. */
export function fileInCheckout(file: string, { toCheckout, renames }: Side): string {
  return renames?.get(toCheckout(file)) ?? toCheckout(file)
}

/** Stands for a value that is never shown. The order of keys does not matter. */
export function digestOf(value: unknown, { toCheckout }: Pick<Side, 'toCheckout'>): string {
  const text = JSON.stringify(value, (_, each: unknown) => {
    if (typeof each === 'string') return toCheckout(each)
    return isObject(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each
  })
  return createHash('sha256')
    .update(text ?? '')
    .digest('hex')
}
