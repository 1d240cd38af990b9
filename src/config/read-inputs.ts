import type { Finding } from '../primitives/finding.js'
import { code } from '../primitives/phrases.js'
import { INPUT_ROWS, type Input, type InputName, type INPUTS, type RawInputs } from './inputs.js'
import { whatItIs } from './values.js'

type Value<Row> =
  Row extends Input<infer T>
    ? Row extends { default: string }
      ? T
      : T extends string[]
        ? T
        : T | undefined
    : never

export type Inputs = { [Name in InputName]: Value<(typeof INPUTS)[Name]> }

/** A bad input is reported and read as unset, so that the other inputs are still checked. */
export function readInputs(raw: RawInputs): { inputs: Inputs; findings: Finding[] } {
  const findings: Finding[] = []
  const read = (name: InputName, { type, default: fallback }: Input): unknown => {
    const given = raw[name]
    if (given?.trim()) {
      const parsed = type.parser.safeParse(given)
      if (parsed.success) return parsed.data
      const wanted = new Set(parsed.error.issues.map((issue) => `Give ${issue.message}`))
      findings.push({
        subject: name,
        title: `Input ${code(name)} is not valid`,
        cause: whatItIs(given),
        fix: [...wanted].join(' '),
      })
    }
    return fallback !== undefined || type.isList ? type.parser.parse(fallback ?? '') : undefined
  }
  const inputs = Object.fromEntries(INPUT_ROWS.map(([name, row]) => [name, read(name, row)])) as Inputs
  return { inputs, findings }
}
