// Whatever a hook or the model prints, no surface shows a secret, even after it has been formatted.
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { redactRecord } from '../../../src/primitives/redact/record.js'
import { Redactor } from '../../../src/primitives/redact/redactor.js'
import { annotationsFor } from '../../../src/output/render/annotations.js'
import { codeBlock, literal, prose } from '../../../src/output/render/markdown-text.js'
import { renderSummary } from '../../../src/output/render/summary.js'
import { terminalLines } from '../../../src/output/render/terminal.js'
import { parseReport } from '../../../src/checks/report/report.js'
import { folderWith, replayFiles } from '../../support/in-process.js'
import { init, jsonl, result, system } from '../../support/parts.js'

const secrets = fc
  .array(fc.constantFrom(...'`\'"\\*_<>&|#@%+ /:é', '  ', '%41', '&amp;', 'q'), {
    minLength: 1,
    maxLength: 6,
  })
  .map((middle) => `Zq81x${middle.join('')}Wv27k`)
const noise = fc.constantFrom('\x1b[01;31m\x1b[K', '\x1b[m', '\u200b', '\u202e', '\x07', '\0')
const planted = fc
  .tuple(secrets, fc.array(fc.tuple(fc.nat(12), noise), { maxLength: 3 }))
  .map(([secret, insertions]) => {
    const characters = [...secret]
    for (const [at, text] of insertions) characters.splice(at, 0, text)
    return { secret, printed: characters.join('') }
  })

/** Either end of the secret, as a reader would see it. */
const showsSecret = (text) => /Zq81x|Wv27k/.test(text.replace(/\p{Cc}\[[\d;]*[mK]|\p{C}/gu, ''))
const rendered = (markdown) => new MarkdownIt({ html: true }).render(markdown)

const eventsWith = (text) => [
  system('hook_response', { hook_event: 'SessionStart', outcome: 'error', exit_code: 1, stderr: text }),
  init({ mcp_servers: [{ name: text, status: 'failed' }] }),
  result({ result: text, structured_output: { [text]: text } }),
]

test('no surface of a step shows a planted secret, wherever its text is cut', async () => {
  const property = fc.asyncProperty(planted, fc.constantFrom(0, 90, 180, 1990), async (plant, lead) => {
    const folder = folderWith()
    const stream = jsonl(...eventsWith(`${'.'.repeat(lead)}${plant.printed} end`))
    const report = await replayFiles({ 'run.jsonl': stream }, { redact: plant.secret }, folder)
    const surfaces = [
      ...fs.readdirSync(folder).map((name) => fs.readFileSync(`${folder}/${name}`, 'utf8')),
      rendered(renderSummary(report)),
      ...annotationsFor(report).map(({ message }) => message),
      ...terminalLines(report),
    ]
    expect(report.result).toContain('*** end')
    expect(surfaces.filter(showsSecret)).toEqual([])
  })
  await fc.assert(property, { seed: 14, numRuns: 100 })
}, 120_000)

test('the last redaction alone catches a secret that formatting has changed', () => {
  const property = fc.property(
    planted,
    fc.constantFrom(literal, codeBlock),
    ({ secret, printed }, format) => {
      expect(showsSecret(rendered(new Redactor([secret]).text(format(`a ${printed} b`))))).toBe(false)
    },
  )
  fc.assert(property, { seed: 14, numRuns: 1000 })
})

test('the last redaction never takes away the markup around a text', () => {
  const [begin, end] = ['BEGIN', 'END'].map((edge) => `-----${edge} PRIVATE KEY-----`)
  const markdown = `${codeBlock(begin)}\n\n${prose(`\`${'a1'.repeat(32)} ${end}\``)}`
  expect(new Redactor([]).text(markdown)).toBe(markdown)
})

test('a password that is one of our words leaves the report readable by programs', async () => {
  const report = await replayFiles({ 'run.jsonl': jsonl(...eventsWith('failure')) })
  const redacted = redactRecord(report, new Redactor(['failure', 'fail', 'replay', 'hooks']))
  const ids = ({ gates }) => gates.map(({ id, findings }) => [id, findings.map(({ rule }) => rule)])
  expect(parseReport(redacted)).toMatchObject({ conclusion: 'failure', result: '***' })
  expect(ids(redacted)).toEqual(ids(report))
})
