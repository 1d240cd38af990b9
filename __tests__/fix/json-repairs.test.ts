import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { moveJsonKey, replaceJsonValue } from '../../src/primitives/json-repairs.js'
import { applyEdit } from '../../src/primitives/repair.js'

function repaired(text, repair) {
  const edit = repair.edit(text)
  return edit && applyEdit(text, edit)
}
const moved = (text, from, to) => repaired(text, moveJsonKey('f', from.split('.'), to.split('.')))

test('a value is replaced alone, under the last of two equal keys, and only if it is still the mistake', () => {
  const repair = replaceJsonValue('f', ['a', 1], 'bash', 'Bash')
  expect(repaired('{"a":[0,"bash"],\r\n\t"a":  [ "bash",  "bash" ]}', repair)).toBe(
    '{"a":[0,"bash"],\r\n\t"a":  [ "bash",  "Bash" ]}',
  )
  expect(repaired('{"a":[0,"Read"]}', repair)).toBeUndefined()
  expect(replaceJsonValue(undefined, ['a'], 1, 2)).toBeUndefined()
})

test.each([
  ['a rename', '{ "p":{"denied" :  ["\\u0061"]} }', 'p.denied', 'p.deny', '{ "p":{"deny" :  ["\\u0061"]} }'],
  [
    'lists on one line',
    '{"denied": ["a", "b"], "deny": ["b", "c"]}',
    'denied',
    'deny',
    '{"deny": ["b", "c", "a"]}',
  ],
  ['an empty twin', '{"deny": [], "denied": ["a"]}\n', 'denied', 'deny', '{"deny": ["a"]}\n'],
  [
    'an emptied parent',
    '{"p": {"deny": ["a"]}, "x": 1}',
    'p.deny',
    'q.deny',
    '{"x": 1, "q": {"deny": ["a"]}}',
  ],
  ['values that differ', '{"p": {"mode": "a"}, "q": {"mode": "b"}}', 'p', 'q', undefined],
  ['types that differ', '{"p": ["a"], "q": "b"}', 'p', 'q', undefined],
  ['a parent that is no object', '{"p": ["a"], "q": []}', 'p', 'q.deny', undefined],
])('a key is moved, or not: %s', (_, text, from, to, expected) => {
  expect(moved(text, from, to)).toBe(expected)
})

test('a moved key takes the indentation and the line ends of its new place', () => {
  const entries = fc.uniqueArray(fc.oneof(fc.string(), fc.record({ matcher: fc.string() })), {
    selector: (entry) => JSON.stringify(entry),
  })
  const layout = fc.tuple(fc.constantFrom('  ', '    ', '\t'), fc.constantFrom('\n', '\r\n'))
  fc.assert(
    fc.property(entries, fc.nat(3), layout, (all, count, [indent, lineEnd]) => {
      const saved = (value) => JSON.stringify(value, null, indent).replaceAll('\n', lineEnd)
      const [own, stray] = [all.slice(0, count), all.slice(count)]
      const whole = saved({ model: 'x', hooks: { Stop: all } })
      expect(moved(saved({ Stop: all, model: 'x' }), 'Stop', 'hooks.Stop')).toBe(whole)
      expect(moved(saved({ model: 'x', hooks: { Stop: own }, hook: { Stop: stray } }), 'hook', 'hooks')).toBe(
        whole,
      )
    }),
  )
})
