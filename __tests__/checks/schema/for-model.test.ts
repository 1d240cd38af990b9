import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import fc from 'fast-check'
import { JsonDocument } from '../../../src/project/json-file.js'
import { compileOutputSchema } from '../../../src/checks/schema/compile.js'

const compile = (schema) => compileOutputSchema('json_schema', new JsonDocument(JSON.stringify(schema)))
const asTheCli = (schema) => new Ajv({ logger: false, validateFormats: false }).compile(schema)
const holding = (schema, rest = {}) => ({ type: 'object', properties: { it: schema }, ...rest })
const python = { pattern: '^WIP\\:' }
const DRAFT_07 = 'http://json-schema.org/draft-07/schema#'

test.each([
  ['not', holding({ not: python }), 'Fix'],
  [
    'not, through $ref',
    holding({ not: { $ref: '#/$defs/a' } }, { $defs: { a: { allOf: [python] } } }),
    'Fix',
  ],
  ['if', holding({ if: { format: 'date' }, then: false }), 'Fix'],
  ['oneOf', holding({ oneOf: [{ format: 'date' }, { format: 'email' }] }), '2026-01-01'],
  ['maxContains', holding({ not: { contains: { const: 1 }, maxContains: 1 } }), [1, 1]],
  ['cents', holding({ multipleOf: 0.01 }), 0.07],
  ['an inherited name', holding({ properties: { constructor: { type: 'string' } } }), {}],
  ['a keyword of a later draft', holding({ prefixItems: [false] }, { $schema: DRAFT_07 }), [1]],
])('%s does not make the model’s form stricter', (_, schema, it) => {
  const { check, forModel } = compile(schema)
  expect(check({ it }, 60_000)).toEqual([])
  expect(asTheCli(forModel)({ it })).toBe(true)
  expect(forModel).toHaveProperty('properties.it')
})

test('what can be said exactly stays, and a oneOf that cannot still lists its choices', () => {
  const exact = holding({ not: { const: 1 }, oneOf: [{ type: 'string' }, { multipleOf: 2 }] })
  expect(compile(exact).forModel).toEqual(exact)
  const choices = [{ format: 'date' }, { type: 'null' }]
  expect(compile(holding({ oneOf: choices })).forModel).toEqual(holding({ anyOf: choices }))
})

// prettier-ignore
const leaf = fc.constantFrom(
  true, false, python, { pattern: '^F' }, { format: 'date' }, { type: 'string' }, { type: 'object' },
  { multipleOf: 0.01 }, { required: ['a'] }, { required: ['constructor'] }, { dependentRequired: { a: ['b'] } },
  { unevaluatedProperties: false }, { unevaluatedItems: false },
)
const schemasOf = (leaves) =>
  fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      leaves,
      ...[
        ([a]) => ({ not: a }),
        ([a, b, c]) => ({ if: a, then: b, else: c }),
        ([a, b]) => ({ oneOf: [a, b] }),
        ([a, b, c]) => ({ anyOf: [a, b], oneOf: [b, c] }),
        ([a]) => ({ contains: a, minContains: 0, maxContains: 1 }),
        ([a, b]) => ({ prefixItems: [a], items: b }),
        ([a]) => ({ properties: { a }, unevaluatedProperties: false }),
        ([a, b]) => ({ patternProperties: { '^a\\:?': a }, additionalProperties: b }),
        ([a, b]) => ({ dependencies: { a }, dependentSchemas: { a: b } }),
      ].map((make) => fc.tuple(tie('schema'), tie('schema'), tie('schema')).map(make)),
    ),
  })).schema
const atoms = ['Fix', 'WIP: x', '2026-01-01', 0.07, 0.075, null]
const values = atoms.flatMap((a) => [a, [a], [a, a], { a }, { b: a }, { a, b: 1 }])

test('the model’s form accepts everything that the schema accepts', () => {
  const withRef = schemasOf(fc.oneof(leaf, fc.constant({ $ref: '#/$defs/shared' })))
  const dialect = fc.constantFrom(undefined, DRAFT_07)
  const property = fc.property(withRef, schemasOf(leaf), dialect, (schema, shared, $schema) => {
    const { check, forModel } = compile(holding(schema, { $schema, $defs: { shared } }))
    const accepts = asTheCli(forModel)
    expect(values.filter((it) => !accepts({ it }) && check({ it }, 60_000).length === 0)).toEqual([])
  })
  fc.assert(property, { seed: 14, numRuns: 150 })
}, 120_000)
