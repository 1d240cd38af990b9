// The CLI takes strict draft-07 with an object at the root. What cannot be said that way is left out here:
// the model's form may be looser than the user's schema, which alone gives the verdict.
import { Ajv } from 'ajv'
import { entriesOf, isObject, type JsonObject } from '../base/json.js'
import type { OutputSchema } from './schema.js'

// prettier-ignore
const COPIED = new Set([
  'type', 'enum', 'const', 'title', 'description', 'default', 'examples', 'format', 'required',
  'multipleOf', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength', 'maxLength',
  'minItems', 'maxItems', 'uniqueItems', 'minProperties', 'maxProperties',
])
const ONE_SCHEMA = ['additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else']
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf']
const SCHEMA_MAPS = ['properties', 'patternProperties']

export function schemaForModel(root: JsonObject): Pick<OutputSchema, 'forModel' | 'isWrapped'> {
  const converter = new Converter(root)
  const { $ref, ...siblings } = root
  const target = typeof $ref === 'string' ? converter.resolve($ref) : undefined
  const top = isObject(target) && !root.properties ? { ...siblings, ...target } : root
  const isWrapped = !describesObject(top)
  const wrap = (body: unknown): JsonObject =>
    isWrapped
      ? { type: 'object', properties: { value: body }, required: ['value'] }
      : { ...(body as JsonObject), type: 'object' }

  const converted = wrap(converter.convert(top))
  const definitions = converter.definitions()
  if (Object.keys(definitions).length > 0) converted.definitions = definitions
  const inWords = (): JsonObject =>
    wrap({ description: `Must match this JSON Schema: ${JSON.stringify(root)}` })
  return { isWrapped, forModel: isStrictDraft07(converted) ? converted : inWords() }
}

function describesObject({ type, properties, required, allOf }: JsonObject): boolean {
  if (type !== undefined) return String(type) === 'object'
  if (Array.isArray(allOf) && allOf.filter(isObject).some(describesObject)) return true
  return properties !== undefined || required !== undefined
}

function isStrictDraft07(schema: JsonObject): boolean {
  try {
    new Ajv({ logger: false, validateFormats: false, inlineRefs: false, code: { optimize: false } }).compile(
      schema,
    )
    return true
  } catch {
    return false
  }
}

class Converter {
  private readonly root: JsonObject
  /** The name under `definitions` of each schema that a `$ref` points at. */
  private readonly names = new Map<unknown, string>()

  constructor(root: JsonObject) {
    this.root = root
  }

  convert(schema: unknown): unknown {
    if (!isObject(schema)) return schema
    const result: JsonObject = {}
    for (const [key, value] of Object.entries(schema)) {
      if (COPIED.has(key) || (key === 'pattern' && isUnicodePattern(value))) result[key] = value
      else if (ONE_SCHEMA.includes(key)) result[key] = this.convert(value)
      else if (SCHEMA_LISTS.includes(key)) result[key] = this.convertEach(value)
      else if (SCHEMA_MAPS.includes(key)) result[key] = this.convertValues(value)
    }
    if (schema.nullable === true && schema.type) result.nullable = true
    // Without its `minContains: 0`, `contains` would be stricter than the original.
    if (schema.minContains === 0) delete result.contains
    // The model should know that an object is closed; with no composition, the two keywords agree.
    const isComposed = [...SCHEMA_LISTS, '$ref', 'if', 'dependentSchemas'].some((key) => key in schema)
    if (schema.unevaluatedProperties === false && !isComposed) result.additionalProperties ??= false
    return { ...result, ...this.items(schema), ...this.dependencies(schema), ...this.reference(schema) }
  }

  /** Converting one target can find more; a Map's iterator sees those too. */
  definitions(): JsonObject {
    const definitions: JsonObject = {}
    for (const [target, name] of this.names) definitions[name] = this.convert(target)
    return definitions
  }

  resolve(ref: string): unknown {
    if (ref !== '#' && !ref.startsWith('#/')) return findNamed(this.root, ref)
    const steps = decodeURIComponent(ref).split('/').slice(1)
    return steps.reduce<unknown>(
      (node, step) => (node as JsonObject | undefined)?.[step.replaceAll('~1', '/').replaceAll('~0', '~')],
      this.root,
    )
  }

  private convertEach(schemas: unknown): unknown {
    return Array.isArray(schemas) ? schemas.map((each) => this.convert(each)) : this.convert(schemas)
  }

  private convertValues(map: unknown): JsonObject {
    return Object.fromEntries(entriesOf(map).map(([name, each]) => [name, this.convert(each)]))
  }

  private items({ prefixItems, items, additionalItems }: JsonObject): JsonObject {
    const [first, rest] = prefixItems ? [prefixItems, items] : [items, additionalItems]
    if (first === undefined) return {}
    const hasRest = Array.isArray(first) && rest !== undefined
    return { items: this.convertEach(first), ...(hasRest && { additionalItems: this.convert(rest) }) }
  }

  private dependencies({ dependencies, dependentRequired, dependentSchemas }: JsonObject): JsonObject {
    const all = [dependencies, dependentRequired, dependentSchemas].flatMap(entriesOf)
    return all.length > 0 ? { dependencies: this.convertValues(Object.fromEntries(all)) } : {}
  }

  private reference({ $ref }: JsonObject): JsonObject {
    const target = typeof $ref === 'string' ? this.resolve($ref) : undefined
    if (target === undefined) return {}
    const label = /\w+$/.exec(String($ref))?.[0] ?? 'root'
    const name = this.names.get(target) ?? `${label}_${this.names.size + 1}`
    this.names.set(target, name)
    return { $ref: `#/definitions/${name}` }
  }
}

function findNamed(node: unknown, ref: string): unknown {
  if (typeof node !== 'object' || node === null) return undefined
  if (isObject(node) && (node.$id === ref || node.$anchor === ref.slice(1))) return node
  return Object.values(node)
    .map((child) => findNamed(child, ref))
    .find((found) => found !== undefined)
}

function isUnicodePattern(pattern: unknown): boolean {
  try {
    return Boolean(new RegExp(String(pattern), 'u'))
  } catch {
    return false
  }
}
