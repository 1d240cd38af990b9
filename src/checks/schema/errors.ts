import type { ErrorObject } from 'ajv'
import { code, count } from '../../primitives/phrases.js'

const MOST_ERRORS = 20

/** Each line gives the path, what was expected and what came. */
export function describeErrors(errors: ErrorObject[]): string[] {
  const lines = [...new Set(errors.slice(0, MOST_ERRORS).map(describe))]
  return errors.length > MOST_ERRORS ? [...lines, `and ${errors.length - MOST_ERRORS} more`] : lines
}

function describe({ instancePath, keyword, params, message, data }: ErrorObject): string {
  const child = (name: unknown): string => code(`${instancePath}/${String(name)}`)
  if (keyword === 'required') return `${child(params.missingProperty)} is required, but is missing`
  const extra: unknown = params.additionalProperty ?? params.unevaluatedProperty
  if (extra !== undefined) return `${child(extra)} is not allowed, but is there`

  let expected = message ?? `must meet ${code(keyword)}`
  if (keyword === 'const') expected = `must be ${show(params.allowedValue)}`
  if (keyword === 'enum') expected = `must be one of ${show(params.allowedValues)}`
  return `${instancePath ? code(instancePath) : 'the root'} ${expected}, but is ${show(data)}`
}

/** A long value is described, not cut: half a secret would escape redaction. */
function show(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing'
  if (json.length <= 200) return code(json)
  if (typeof value === 'string') return `a string of ${value.length} characters`
  return Array.isArray(value) ? `a list of ${count(value.length, 'item')}` : 'an object'
}
