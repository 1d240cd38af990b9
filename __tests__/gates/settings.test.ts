import { expect, test } from '@jest/globals'
import { settings } from '../../src/gates/settings.js'

const judged = (facts) => settings.judge({ policy: { mode: 'check' }, load: { settings: facts } })

test.each([
  ['ignored-file', 'fail'],
  ['dropped-entry', 'fail'],
  ['dropped-allow-rule', 'warn'],
])('%s is a %s', (kind, level) => {
  expect(judged({ filesLoaded: 1, faults: [{ kind, cause: 'why' }] }).findings).toMatchObject([
    { level, cause: 'why' },
  ])
})

test('a CLI that cannot report settings gets no tick', () => {
  expect(judged(undefined).isSkipped).toBe(true)
})
