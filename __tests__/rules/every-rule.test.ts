import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { NEVER_EXCUSED } from '../../src/checks/judge/old-findings.js'
import { RULE_IDS, RULES } from '../../src/checks/rules/list.js'
import { GATES } from '../../src/checks/rules/gates.js'
import { ROOT } from '../support/parts.js'

test('every rule that is written is in the list, once', async () => {
  const files = fs
    .readdirSync(`${ROOT}/src/checks/rules`, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
  const written = new Set()
  for (const file of files) {
    const exported = Object.values(await import(`${ROOT}/src/checks/rules/${file}`)).flat(2)
    for (const value of exported) if (value?.id && value.check) written.add(value)
  }
  expect([...written].map(({ id }) => id).sort()).toEqual(RULE_IDS.toSorted())
  expect(new Set(RULE_IDS).size).toBe(RULE_IDS.length)
})

test('ids are in kebab-case, and a rule names only rules and gates that exist', () => {
  const known = [...RULE_IDS, ...GATES.map(({ id }) => id)]
  expect(RULE_IDS.filter((id) => !/^[a-z]+\/[a-z]+(-[a-z]+)*$/.test(id))).toEqual([])
  const named = RULES.flatMap(({ explainedBy = [], supersededBy = [] }) => [...explainedBy, ...supersededBy])
  expect([...named, ...NEVER_EXCUSED].filter((id) => !known.includes(id))).toEqual([])
})

test('no released id is renamed or removed', () => {
  const released = fs.readFileSync(`${ROOT}/__tests__/rules/released-ids.txt`, 'utf8').trim().split('\n')
  expect(released.filter((id) => !RULE_IDS.includes(id))).toEqual([])
})
