import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'

// prettier-ignore
const HOLD_SCHEMAS = [
  'additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else',
  'allOf', 'anyOf', 'oneOf', 'items', 'prefixItems', 'additionalItems',
]
const HOLD_MAPS = ['properties', 'patternProperties', 'dependencies', 'dependentSchemas']

/** The schema itself and every one that it applies, through `$ref` too. */
export function schemasUnder(schema: unknown, root: JsonObject): JsonObject[] {
  const found = new Set([schema].flat().filter(isObject))
  for (const each of found) {
    const children = [
      ...HOLD_SCHEMAS.flatMap((key) => each[key]),
      ...HOLD_MAPS.flatMap((key) => entriesOf(each[key]).map(([, child]) => child)),
      targetOf(each, root),
    ]
    for (const child of children.filter(isObject)) found.add(child)
  }
  return [...found]
}

/** What a schema's `$ref` points at. */
export function targetOf({ $ref }: JsonObject, root: JsonObject): unknown {
  if (typeof $ref !== 'string') return undefined
  if ($ref !== '#' && !$ref.startsWith('#/')) return findNamed(root, $ref)
  const steps = decodeURIComponent($ref).split('/').slice(1)
  return steps.reduce<unknown>(
    (node, step) => (node as JsonObject | undefined)?.[step.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  )
}

function findNamed(node: unknown, ref: string): unknown {
  if (typeof node !== 'object' || node === null) return undefined
  if (isObject(node) && (node.$id === ref || node.$anchor === ref.slice(1))) return node
  return Object.values(node)
    .map((child) => findNamed(child, ref))
    .find((found) => found !== undefined)
}
