import { expect, test } from '@jest/globals'
import { JsonDocument } from '../../../src/project/json-file.js'
import { compileOutputSchema } from '../../../src/checks/schema/compile.js'

const compile = (schema) => compileOutputSchema('json_schema', new JsonDocument(JSON.stringify(schema)))
const text = { type: 'string' }

test.each([
  [
    'a tuple with no $schema, as pydantic writes it',
    { prefixItems: [text], items: false },
    ['a'],
    ['a', 'b'],
  ],
  ['a draft-07 tuple with no $schema', { items: [text], additionalItems: false }, ['a'], ['a', 'b']],
  [
    'draft-07 under https',
    { $schema: 'https://json-schema.org/draft-07/schema', required: ['a'] },
    { a: 1 },
    {},
  ],
  [
    'unevaluatedProperties',
    { allOf: [{ properties: { a: text } }], unevaluatedProperties: false },
    { a: '' },
    { b: '' },
  ],
  ['a format', { format: 'date' }, '2026-02-28', '2026-02-30'],
  ['cents', { multipleOf: 0.01 }, 0.07, 0.075],
  ['a name that every object inherits', { required: ['constructor'] }, { constructor: 1 }, {}],
  ['$async', { $async: true, ...text }, '', 1],
])('%s is enforced', (_, schema, good, bad) => {
  const { check } = compile(schema)
  expect(check(good, 60_000)).toEqual([])
  expect(check(bad, 60_000)).toHaveLength(1)
})

test('a format that cannot be enforced is named', () => {
  expect(compile({ format: 'postcode' }).unknownFormats).toEqual(['postcode'])
})

test('a pattern that never ends is a failure, not a hang', () => {
  expect(compile({ pattern: '^(a+)+$' }).check(`${'a'.repeat(60)}!`, 50)).toBe('timeout')
})

test.each([
  [{ type: 'objekt' }],
  [{ $ref: 'https://example.com/a.json' }],
  [[]],
  [{ title: 'x'.repeat(2e6) }],
])('unusable schema %# is refused', (schema) => {
  expect(() => compile(schema)).toThrow('not a usable schema')
})

test('the model gets draft-07 with no vendor keywords, and properties keep any name', () => {
  const schema = {
    type: 'object',
    'x-team': 1,
    properties: { 'x-id': { prefixItems: [{ $ref: '#/$defs/Name' }], items: false } },
    $defs: { Name: text },
  }
  expect(compile(schema).forModel).toEqual({
    type: 'object',
    properties: { 'x-id': { items: [{ $ref: '#/definitions/Name_1' }], additionalItems: false } },
    definitions: { Name_1: text },
  })
})

test('a wrapped root still refers to itself, not to its wrapper', () => {
  const list = { type: 'array', items: { $ref: '#/definitions/root_1' } }
  expect(compile({ type: 'array', items: { $ref: '#' } })).toMatchObject({
    isWrapped: true,
    forModel: { properties: { value: list }, definitions: { root_1: list } },
  })
})
