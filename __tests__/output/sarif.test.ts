import fs from 'node:fs'
import { createRequire } from 'node:module'
import { expect, test } from '@jest/globals'
import Ajv from 'ajv'
import { Redactor } from '../../src/primitives/redact/redactor.js'
import { renderSarif } from '../../src/output/render/sarif.js'
import { RULES } from '../../src/checks/rules/list.js'

const schemaFile = createRequire(import.meta.url).resolve(
  '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
)
// It declares draft-04, which ajv does not load, and uses nothing that draft-07 reads otherwise.
const schema = JSON.parse(fs.readFileSync(schemaFile, 'utf8'))
delete schema.id
delete schema.$schema
const isSarif = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema)

const SETTING = {
  workflowFile: '.github/workflows/ci.yml',
  category: 'headless-gate/a',
  hash: (text) => text,
  resolve: (file) => (file.startsWith('/') ? undefined : file),
  redactor: new Redactor([]),
}
const finding = (fields) => ({
  rule: 'mcp/server-down',
  level: 'fail',
  message: 'Down [here](x)',
  fix: 'Fix it.',
  ...fields,
})
const sarifOf = (...findings) => renderSarif({ gates: [{ id: 'mcp', status: 'fail', findings }] }, SETTING)
const resultsOf = (...findings) => sarifOf(...findings).runs[0].results

test('every rule is described within the limits of code scanning, in valid SARIF', () => {
  const sarif = sarifOf(...RULES.map(({ id }) => finding({ rule: id })))
  expect([isSarif(sarif), isSarif.errors]).toEqual([true, null])
  expect(isSarif({ ...sarif, runs: [{}] })).toBe(false)
  const { rules } = sarif.runs[0].tool.driver
  expect(rules).toHaveLength(RULES.length)
  expect(rules.filter(({ fullDescription }) => fullDescription.text.endsWith('…'))).toEqual([])
})

test('a finding with no file in the repository goes on line 1 of the workflow', () => {
  const places = resultsOf(
    finding({ file: 'my plugins/.mcp.json', line: 3 }),
    finding(),
    finding({ file: '/tmp/a.json', line: 9 }),
  ).map(
    ({ locations: [{ physicalLocation: place }] }) =>
      `${place.artifactLocation.uri}:${place.region.startLine}`,
  )
  expect(places).toEqual([
    'my%20plugins/.mcp.json:3',
    '.github/workflows/ci.yml:1',
    '.github/workflows/ci.yml:1',
  ])
})

test('a region is the finding’s range, an excused finding stays listed, and the line hash is left to the upload', () => {
  const range = { line: 2, column: 5, end_line: 3, end_column: 9 }
  const [result] = resultsOf(finding({ file: 'f', ...range, excused: true }))
  expect(result.locations[0].physicalLocation.region).toEqual({
    startLine: 2,
    startColumn: 5,
    endLine: 3,
    endColumn: 9,
  })
  expect(Object.keys(result.partialFingerprints)).toEqual(['headlessGateFinding/v1'])
})

test('fingerprints outlast a moved line and never clash, and ignored findings are left out', () => {
  const prints = (line) =>
    resultsOf(
      ...['a', 'a', 'b'].map((subject) => finding({ subject, file: 'f', line })),
      finding({ ignored: true }),
    ).map(({ partialFingerprints }) => JSON.stringify(partialFingerprints))
  expect(prints(1)).toEqual(prints(7))
  expect(new Set(prints(1)).size).toBe(3)
})
