// The CLI takes strict draft-07 with an object at the root. What cannot be said that way is left out here:
// the model's form may be looser than the user's schema, which alone gives the verdict, but never stricter.
import { Ajv } from 'ajv'
import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'
import type { OutputSchema } from './schema.js'
import { schemasUnder, targetOf } from './subschemas.js'

// prettier-ignore
const COPIED = new Set([
  'type', 'enum', 'const', 'title', 'description', 'default', 'examples', 'format', 'required',
  'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength', 'maxLength',
  'minItems', 'maxItems', 'uniqueItems', 'minProperties', 'maxProperties',
])
const ONE_SCHEMA = ['additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else']
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf']
const DEPENDENCIES = ['dependencies', 'dependentRequired', 'dependentSchemas']
const SCHEMA_MAPS = ['properties', 'patternProperties']
// prettier-ignore
const UNCHECKED_BY_CLI = [
  'format', 'minContains', 'maxContains', 'unevaluatedProperties', 'unevaluatedItems', '$dynamicRef', '$recursiveRef',
]
// prettier-ignore
const COMPOSING = [...SCHEMA_LISTS, '$ref', '$dynamicRef', '$recursiveRef', 'if', 'dependencies', 'dependentSchemas']
const BESIDE_A_BARE_REF = /^(\$.*|definitions|title|description|type)$/

/** Whether the dialect of the user's schema gives a keyword any meaning. */
type IsKeyword = (key: string) => boolean

export function schemaForModel(
  root: JsonObject,
  isKeyword: IsKeyword,
): Pick<OutputSchema, 'forModel' | 'isWrapped'> {
  const converter = new Converter(root, isKeyword)
  const target = targetOf(root, root)
  const isBareRef =
    isObject(target) && Object.keys(root).every((key) => BESIDE_A_BARE_REF.test(key) || !isKeyword(key))
  const top = isBareRef ? { ...root, $ref: undefined, ...target } : root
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
  private readonly isKeyword: IsKeyword
  /** The name under `definitions` of each schema that a `$ref` points at. */
  private readonly names = new Map<unknown, string>()

  constructor(root: JsonObject, isKeyword: IsKeyword) {
    this.root = root
    this.isKeyword = isKeyword
  }

  convert(original: unknown): unknown {
    if (!isObject(original)) return original
    const schema = this.sayable(original)
    const result: JsonObject = {}
    for (const [key, value] of Object.entries(schema)) {
      if (COPIED.has(key) || isReadAlike(key, value)) result[key] = value
      else if (ONE_SCHEMA.includes(key)) result[key] = this.convert(value)
      else if (SCHEMA_LISTS.includes(key)) result[key] = this.convertEach(value)
      else if (SCHEMA_MAPS.includes(key)) result[key] = this.convertValues(value)
    }
    if (schema.nullable === true && schema.type) result.nullable = true
    return { ...result, ...this.items(schema), ...this.dependencies(schema), ...this.reference(schema) }
  }

  /** Converting one target can find more; a Map's iterator sees those too. */
  definitions(): JsonObject {
    const definitions: JsonObject = {}
    for (const [target, name] of this.names) definitions[name] = this.convert(target)
    return definitions
  }

  /** Takes out the keywords that would turn a looser part into a stricter whole. */
  private sayable(original: JsonObject): JsonObject {
    const schema = Object.fromEntries(
      Object.entries(original).filter(([key]) => COPIED.has(key) || this.isKeyword(key)),
    )
    // The model should know that an object is closed; with no composition, the two keywords agree.
    if (schema.unevaluatedProperties === false && !COMPOSING.some((key) => key in schema))
      schema.additionalProperties ??= false
    if (schema.minContains === 0) delete schema.contains
    if (!this.isExact(schema.not)) delete schema.not
    if (!this.isExact(schema.if)) for (const key of ['if', 'then', 'else']) delete schema[key]
    if (!this.isExact(schema.oneOf)) {
      schema.anyOf ??= schema.oneOf
      delete schema.oneOf
    }
    if (!hasPlainNames(schema))
      for (const key of ['properties', 'patternProperties', 'additionalProperties', ...DEPENDENCIES])
        delete schema[key]
    return schema
  }

  /** Whether the CLI would accept the very same values under the converted schema. */
  private isExact(schema: unknown): boolean {
    return schemasUnder(schema, this.root).every(
      (each) =>
        hasPlainNames(each) &&
        !UNCHECKED_BY_CLI.some((key) => key in each) &&
        ['pattern', 'multipleOf'].every((key) => !(key in each) || isReadAlike(key, each[key])) &&
        DEPENDENCIES.filter((key) => key in each).length < 2 &&
        !(Array.isArray(each.required) && each.required.some(isInherited)) &&
        (each.$ref === undefined || targetOf(each, this.root) !== undefined),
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

  private dependencies(schema: JsonObject): JsonObject {
    const all = DEPENDENCIES.flatMap((key) => entriesOf(schema[key]))
    return all.length > 0 ? { dependencies: this.convertValues(Object.fromEntries(all)) } : {}
  }

  private reference(schema: JsonObject): JsonObject {
    const target = targetOf(schema, this.root)
    if (target === undefined) return {}
    const label = /\w+$/.exec(String(schema.$ref))?.[0] ?? 'root'
    const name = this.names.get(target) ?? `${label}_${this.names.size + 1}`
    this.names.set(target, name)
    return { $ref: `#/definitions/${name}` }
  }
}

/** The CLI reads patterns under the `u` flag, and by its arithmetic 0.07 is no multiple of 0.01. */
function isReadAlike(key: string, value: unknown): boolean {
  return key === 'pattern' ? isUnicodePattern(value) : key === 'multipleOf' && Number.isInteger(value)
}

/** A validator that is not told otherwise finds `constructor` in every object. */
const isInherited = (name: unknown): boolean => String(name) in Object.prototype

function hasPlainNames(schema: JsonObject): boolean {
  const namesIn = (key: string): string[] => entriesOf(schema[key]).map(([name]) => name)
  const names = ['properties', ...DEPENDENCIES].flatMap(namesIn)
  return !names.some(isInherited) && namesIn('patternProperties').every(isUnicodePattern)
}

function isUnicodePattern(pattern: unknown): boolean {
  try {
    return Boolean(new RegExp(String(pattern), 'u'))
  } catch {
    return false
  }
}
