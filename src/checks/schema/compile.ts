import { runInNewContext } from 'node:vm'
import { Ajv, type AnySchema, type Options, type ValidateFunction } from 'ajv'
import formats from 'ajv-formats'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { reasonOf, SetupError } from '../../primitives/errors.js'
import { isObject, type JsonObject } from '../../primitives/json.js'
import { code } from '../../primitives/phrases.js'
import type { JsonDocument } from '../../project/json-file.js'
import { describeErrors } from './errors.js'
import { schemaForModel } from './for-model.js'
import type { OutputSchema, Schema, Unfinished } from './schema.js'

const MAX_SCHEMA_CHARACTERS = 2_000_000

const SAYS_NOTHING = ['$schema', '$id', '$comment', '$defs', 'definitions', 'title', 'description']

export function compileOutputSchema(input: string, document: JsonDocument): OutputSchema {
  const { schema, ajv } = compile(input, document)
  const isKeyword = (key: string): boolean => Boolean(ajv.getKeyword(key))
  return { ...schema, ...schemaForModel(document.value as JsonObject, isKeyword) }
}

export function compilePassSchema(document: JsonDocument): Schema {
  const { schema, ajv } = compile('pass_schema', document)
  const keywords = Object.keys(document.value as JsonObject).filter((key) => !SAYS_NOTHING.includes(key))
  if (keywords.some((keyword) => ajv.getKeyword(keyword))) return schema
  throw new SetupError('input', {
    title: 'Input `pass_schema` would pass any output',
    cause: 'it has no JSON Schema keyword at its root',
    fix: 'Write a schema, such as `{"properties": {"verdict": {"const": "pass"}}, "required": ["verdict"]}`.',
    at: document.placeOf([]),
  })
}

function compile(input: string, document: JsonDocument): { schema: Schema; ajv: Ajv } {
  const invalidInput = (cause: string, fix: string, pointer = ''): SetupError => {
    const at = document.placeOf(pointer.split('/').slice(1))
    return new SetupError('input', { title: `Input ${code(input)} is not a usable schema`, cause, fix, at })
  }
  if (document.text.length > MAX_SCHEMA_CHARACTERS) {
    throw invalidInput('it is over the limit of 2 MB', 'Share repeated parts through `$defs`.')
  }
  if (!isObject(document.value))
    throw invalidInput('it is not a JSON object', 'Give one, such as `{"type": "object"}`.')
  // ajv gives `$async` a meaning: validation would return a promise, which reads as a pass.
  const source = { ...document.value, $schema: undefined, $async: undefined } as AnySchema

  const unknownFormats = new Set<string>()
  const candidates = dialectsFor(document.value.$schema).map(
    (Dialect) => new Dialect(options(unknownFormats)),
  )
  const ajv = candidates.find((candidate) => candidate.validateSchema(source))
  if (!ajv) {
    const errors = candidates[0]?.errors?.slice(0, 1) ?? []
    const cause = describeErrors(errors).join()
    throw invalidInput(
      cause,
      'Correct it to JSON Schema draft-07, 2019-09 or 2020-12.',
      errors[0]?.instancePath,
    )
  }
  formats.default(ajv)
  try {
    const validate = ajv.compile(source)
    return {
      ajv,
      schema: {
        check: (value, limitMs) => check(validate, value, limitMs),
        unknownFormats: [...unknownFormats],
      },
    }
  } catch (error) {
    throw invalidInput(reasonOf(error), 'Correct the schema. A `$ref` must point inside the same document.')
  }
}

/** pydantic writes 2020-12 without saying so; older tools do the same with draft-07. */
function dialectsFor(declared: unknown): (typeof Ajv)[] {
  const uri = typeof declared === 'string' ? declared : ''
  if (uri.includes('2019-09')) return [Ajv2019]
  if (uri.includes('2020-12')) return [Ajv2020]
  return uri.includes('draft-0') ? [Ajv] : [Ajv2020, Ajv2019]
}

function options(unknownFormats: Set<string>): Options {
  const warn = (message: unknown): void => {
    const [, format] = /^unknown format "(.*?)"/.exec(String(message)) ?? []
    if (format) unknownFormats.add(format)
  }
  // Patterns written for Python, such as `\-` outside a class, are refused under the `u` flag.
  const regExp = (pattern: string, flags: string): RegExp => {
    try {
      return new RegExp(pattern, flags)
    } catch {
      return new RegExp(pattern)
    }
  }
  return {
    strict: false,
    allErrors: true,
    verbose: true,
    ownProperties: true,
    inlineRefs: false,
    multipleOfPrecision: 9,
    code: { optimize: false, regExp: Object.assign(regExp, { code: 'regExp' }) },
    logger: { warn, log: warn, error: warn },
  }
}

/** A `pattern` can take for ever on the model's text, and only the vm can interrupt it. */
function check(validate: ValidateFunction, value: unknown, timeout: number): string[] | Unfinished {
  try {
    const isValid: unknown = runInNewContext(
      'validate(value)',
      { validate, value },
      { timeout, breakOnSigint: true },
    )
    return isValid === true ? [] : describeErrors(validate.errors ?? [])
  } catch (error) {
    const { code: kind } = error as NodeJS.ErrnoException
    if (kind === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'timeout'
    if (kind !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return 'overflow'
    // The vm took the signal, which was meant for the whole step.
    process.emit('SIGINT', 'SIGINT')
    return 'interrupt'
  }
}
