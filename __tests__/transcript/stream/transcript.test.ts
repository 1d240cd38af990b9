import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Redactor } from '../../../src/primitives/redact/redactor.js'
import { eventIn } from '../../../src/transcript/stream/line.js'
import { Transcript } from '../../../src/transcript/stream/transcript.js'
import { folderWith } from '../../support/in-process.js'

const folder = folderWith()
const files = { streamFile: `${folder}/stream`, executionFile: `${folder}/execution`, isForeign: false }

async function transcribe(secrets, events) {
  const transcript = new Transcript(new Redactor(secrets), files)
  for (const line of events.map((event) => JSON.stringify(event))) transcript.add(eventIn(Buffer.from(line)))
  await transcript.close()
  const written = fs
    .readFileSync(files.streamFile, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(JSON.parse(fs.readFileSync(files.executionFile, 'utf8'))).toEqual(written)
  return written
}

const secrets = fc.string({
  minLength: 10,
  maxLength: 90,
  unit: fc.constantFrom(...'abcXYZ019"\\/+-_:é長😀'),
})
const noise = fc.string({ maxLength: 80, unit: fc.constantFrom(...'nu "\\\n') })
const base64 = (text) => Buffer.from(text).toString('base64')

test('a planted secret never survives, plain or escaped', async () => {
  const spellings = fc.constantFrom(
    (text) => text,
    (text) => JSON.stringify(text).slice(1, -1),
    encodeURIComponent,
  )
  const property = fc.asyncProperty(
    secrets,
    spellings,
    noise,
    noise,
    async (secret, spell, before, after) => {
      const [event] = await transcribe(
        [secret],
        [{ n: 1, text: before + spell(secret) + after, [spell(secret)]: true }],
      )
      expect(event.text).toContain('***')
      expect(event.text).not.toContain(spell(secret))
      expect(Object.keys(event)).toEqual(['n', 'text', '***'])
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a secret in base64 is caught at any alignment and across line wraps', async () => {
  const property = fc.asyncProperty(secrets, noise, noise, async (secret, before, after) => {
    const encoded = base64(before + secret + after).replace(/.{76}/g, '$&\n')
    const [{ text }] = await transcribe([secret], [{ text: encoded }])
    expect(text.replaceAll('\n', '').length).toBeLessThanOrEqual(base64(before + after).length + 10)
    expect(text).toContain('***')
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a secret split over deltas is caught, with other agents’ lines kept in order between them', async () => {
  const property = fc.asyncProperty(
    secrets,
    fc.nat(1500),
    fc.integer({ min: 1, max: 30 }),
    async (secret, lead, size) => {
      const pieces = `${'.'.repeat(lead)}${secret} end`.match(new RegExp(`.{1,${size}}`, 'gsu'))
      const events = pieces.flatMap((text, n) => [
        { type: 'stream_event', n, event: { delta: { text } } },
        { type: 'stream_event', n, parent_tool_use_id: 'other', event: { delta: { thinking: '?' } } },
      ])
      const written = await transcribe([secret], events)
      expect(written.map(({ n }) => n)).toEqual(events.map(({ n }) => n))
      expect(written.map(({ event }) => event.delta.text ?? '').join('')).toBe(`${'.'.repeat(lead)}*** end`)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a token that nobody named is caught whole, wherever the held deltas end', async () => {
  const text = `sk-ant-${'k3Y'.repeat(30)} `.repeat(600)
  const events = text
    .match(/.{1,7}/g)
    .map((piece) => ({ type: 'stream_event', event: { delta: { text: piece } } }))
  const written = await transcribe([], events)
  expect(written.map(({ event }) => event.delta.text).join('')).toBe('*** '.repeat(600))
})

test('a secret under a key that another recorder repeats is caught', async () => {
  const transcript = new Transcript(new Redactor(['hunter-22']), { ...files, isForeign: true })
  transcript.add(eventIn(Buffer.from('{"a":"hunter-22","a":"b"}')))
  await transcript.close()
  expect(fs.readFileSync(files.streamFile, 'utf8')).toBe('{"a":"***","a":"b"}\n')
})

test('lines larger than a batch arrive whole and in order', async () => {
  const events = [...'abcdefgh'].map((letter) => ({ text: letter.repeat(1_300_000) }))
  expect(await transcribe([], events)).toEqual(events)
})
