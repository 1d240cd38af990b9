import { expect, test } from '@jest/globals'
import { compare } from '../../src/compare/compare.js'
import { callInventory } from '../../src/compare/inventory/calls.js'
import { shortCommand } from '../../src/compare/inventory/commands.js'

const deciding = (must, outcome) =>
  callInventory({ unlistedCalls: [{ text: 'Read(a)', tool: 'Read', must, outcome, hooks: [] }] }, [], false)

test.each([
  ['deny', 'denied', 'asks', 'widens'],
  ['deny', 'denied', 'not-denied', 'widens'],
  ['deny', 'asks', 'runs', 'widens'],
  ['deny', 'runs', 'denied', 'narrows'],
  ['deny', 'no-such-tool', 'denied', ''],
  ['deny', 'not-denied', 'runs', ''],
  ['deny', 'denied', 'undecided', 'not compared'],
  ['allow', 'runs', 'asks', 'narrows, a loss'],
  ['allow', 'not-denied', 'denied', 'narrows, a loss'],
  ['allow', 'runs', 'not-denied', 'not compared'],
])('a call that must %s and goes from %s to %s: %s', (must, before, after, outcome) => {
  const { changes, notCompared } = compare(deciding(must, before), deciding(must, after))
  const words = changes.map(({ effect, isLoss }) => (isLoss ? `${effect}, a loss` : effect))
  expect([...words, ...notCompared.map(() => 'not compared')].join()).toBe(outcome)
})

test.each([
  ['npx prettier --write .', 'npx prettier …'],
  ['TOKEN=hunter2 notify done', 'notify done'],
  ['notify https://hooks.example.com/T0/secret', 'notify …'],
  ['deploy Zq7Lm2Xv9Rt4', 'deploy …'],
])('of the command %s only %s is shown', (command, shown) => {
  expect(shortCommand(command)).toBe(shown)
})
