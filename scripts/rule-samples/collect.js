// Prints every rule's samples as JSON. It loads the rules' tests, and stops each sample before it starts anything.
import { isUtf8 } from 'node:buffer'
import { devNull } from 'node:os'
import { pathToFileURL } from 'node:url'
import { globSync } from 'tinyglobby'
import { collector } from '../../__tests__/support/collector.js'
import { realCli, server } from '../../__tests__/support/parts.js'
import { parseReceipt } from '../../src/checks/report/receipt.ts'

const MACHINE_PATHS = [
  [server().args[0], 'server.js'],
  [realCli('claude-code-older'), 'older-claude'],
  [realCli(), 'claude'],
  [devNull, '/dev/null'],
]

/** What a sample gives its step: files, inputs, events and so on. */
async function partsOf(sample) {
  if (typeof sample !== 'function') return sample
  collector.parts = {}
  await (async () => sample())().catch((error) => {
    if (error !== collector) throw error
  })
  const hoursSince = (time) => Math.round((Date.now() - time) / 3_600_000)
  const artifacts = collector.parts.artifacts?.map(({ name, created }) => ({
    ...parseReceipt(name),
    id: undefined,
    hoursAgo: hoursSince(created),
  }))
  return { ...collector.parts, artifacts }
}

async function described(samples) {
  const all = []
  for (const [name, given] of Object.entries(samples)) {
    const [sample, , place] = [given].flat()
    all.push({ name, parts: await partsOf(sample), file: place?.replace(/:\d+$/, '') })
  }
  return all
}

/** Nothing may depend on this machine, or on the servers and commits that a test makes. */
function portable(key, value) {
  const original = this[key]
  if (original instanceof Uint8Array)
    return isUtf8(original) && !original.includes(0) ? Buffer.from(original).toString() : { $bytes: true }
  if (/^GITHUB_(EVENT_PATH|SHA|REF)$|^ANTHROPIC_BASE_URL$/.test(key)) return undefined
  if (typeof value !== 'string') return value
  const text = MACHINE_PATHS.reduce((each, [path, name]) => each.replaceAll(path, name), value)
  return text.replace(/127\.0\.0\.1:\d{4,}/g, '127.0.0.1:8080')
}

async function samplesIn(folder) {
  collector.rules = new Map()
  for (const file of globSync(`__tests__/${folder}/**/*.test.ts`).sort()) await import(pathToFileURL(file))
  const rules = {}
  for (const [id, { invalid, valid, repaired }] of collector.rules) {
    const hasRepaired = Object.values(repaired).some(([, files]) => Object.keys(files).length > 0)
    rules[id] = { invalid: await described(invalid), valid: await described(valid), hasRepaired }
  }
  return rules
}

const samples = { rules: await samplesIn('rules'), examples: await samplesIn('examples') }
process.stdout.write(JSON.stringify(samples, portable), () => process.exit())
