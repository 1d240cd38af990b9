import type { JsonObject } from '../../primitives/json.js'

/** Why a check gave no answer. */
export type Unfinished = 'timeout' | 'interrupt' | 'overflow'

export interface Schema {
  /** One line for each way in which the value misses the schema. */
  check(value: unknown, limitMs: number): string[] | Unfinished
  /** Formats that the schema names and that we cannot enforce. */
  unknownFormats: string[]
}

export interface OutputSchema extends Schema {
  /** The form that the CLI accepts. */
  forModel: JsonObject
  /** Whether the model returns the output under `value`. */
  isWrapped: boolean
}
