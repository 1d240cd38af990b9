import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { RULE_IDS, RULES } from '../../src/rules/list.js'
import { GATES } from '../../src/rules/gates.js'
import { ROOT } from '../support/parts.js'

const textsIn = (folder) =>
  fs
    .readdirSync(`${ROOT}/${folder}`, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => fs.readFileSync(`${ROOT}/${folder}/${file}`, 'utf8'))
    .join('\n')

test('every rule has samples', () => {
  const described = [...textsIn('__tests__').matchAll(/describeRule\(\s*'([\w/-]+)'/g)].map(([, id]) => id)
  expect(RULE_IDS.filter((id) => !described.includes(id))).toEqual([])
})

test('every rule that is written is in the list, once', () => {
  const written = [...textsIn('src/rules').matchAll(/^ {2}id: '(\w+\/[\w-]+)'/gm)].map(([, id]) => id)
  expect(written.filter((id) => !RULE_IDS.includes(id))).toEqual([])
  expect(new Set(RULE_IDS).size).toBe(RULE_IDS.length)
})

test('ids are in kebab-case, and a rule names only rules and gates that exist', () => {
  const known = [...RULE_IDS, ...GATES.map(({ id }) => id)]
  expect(RULE_IDS.filter((id) => !/^[a-z]+\/[a-z]+(-[a-z]+)*$/.test(id))).toEqual([])
  const named = RULES.flatMap(({ explainedBy = [], supersededBy = [] }) => [...explainedBy, ...supersededBy])
  expect(named.filter((id) => !known.includes(id))).toEqual([])
})

test('no released id is renamed or removed', () => {
  const released = fs.readFileSync(`${ROOT}/__tests__/rules/released-ids.txt`, 'utf8').trim().split('\n')
  expect(released.filter((id) => !RULE_IDS.includes(id))).toEqual([])
})
