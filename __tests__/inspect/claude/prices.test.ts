import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { PriceList } from '../../../src/inspect/claude/price-list.js'
import { askTariff } from '../../../src/inspect/claude/prices.js'
import { realCli } from '../../support/parts.js'

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'prices-'))
afterAll(() => fs.rmSync(home, { recursive: true, force: true, maxRetries: 3 }))
const cli = (executable = realCli()) => ({ executable, cwd: home, env: { HOME: home } })

test('learns every rate of a model', async () => {
  const rates = { input: 4e-6, output: 20e-6, cacheRead: 0.2e-6, cacheWrite5m: 5e-6, cacheWrite1h: 8e-6 }
  expect(await askTariff(cli(), 'claude-opus-5-5')).toEqual({
    model: 'claude-opus-5-5',
    tiers: [{ fromPromptTokens: 0, rates }],
    searchUsd: 0.01,
    regionalFactor: 1.1,
    contextWindow: 1_000_000,
  })
})

test('finds where a long prompt gets dearer', async () => {
  expect((await askTariff(cli(), 'claude-haiku-5-5'))?.tiers).toMatchObject([
    { fromPromptTokens: 0, rates: { input: 0.1e-6, output: 0.5e-6 } },
    { fromPromptTokens: 100_001, rates: { input: 0.5e-6, output: 2.5e-6 } },
  ])
})

test.each([
  ['claude-opus-5-5', 'fast', undefined, 40e-6],
  ['claude-opus-4-1', undefined, undefined, 75e-6],
  ['claude-opus-5', undefined, 'claude-code-older', 25e-6],
  ['house-model-7', undefined, undefined, undefined],
  ['house-model-7', undefined, 'claude-code-older', undefined],
  ['opus', undefined, undefined, undefined],
])('%s at speed %s on %s has the output rate %s', async (model, speed, wrapper, rate) => {
  expect((await new PriceList(cli(realCli(wrapper))).tariffOf(model, speed))?.tiers[0]?.rates.output).toBe(
    rate,
  )
})

test('a price that was learned ahead by its alias needs no second CLI', async () => {
  const program = cli()
  const prices = new PriceList(program)
  prices.learnAhead(['haiku'])
  await prices.tariffOf('claude-opus-5-5')
  program.executable = path.join(home, 'missing')
  expect((await prices.tariffOf('claude-haiku-5-5'))?.tiers[0]?.rates.output).toBe(0.5e-6)
})

test('rejects with the cause when the CLI does not start', async () => {
  await expect(askTariff(cli(path.join(home, 'missing')), 'claude-opus-5-5')).rejects.toThrow('ENOENT')
})
