import { expect, test } from '@jest/globals'
import { Redactor } from '../../src/redact/redactor.js'

test('only the token that holds a secret is rewritten', () => {
  const line = '{ "a": 1.50, "b": "caf\\u00e9", "c": "x\\nnpm-secret", "pin": 12345678, "d": 123456789 }'
  expect(new Redactor(['npm-secret', '12345678']).json(line)).toBe(
    '{ "a": 1.50, "b": "caf\\u00e9", "c": "x\\n***", "pin": "***", "d": 123456789 }',
  )
})

test('text that spells a secret only across JSON syntax stays valid', () => {
  expect(new Redactor(['left","right', 'nothing']).json('["left","right","\\nothing"]')).toBe(
    '["left","right","\\nothing"]',
  )
})

test('overlapping secrets leave nothing of either', () => {
  expect(new Redactor(['abcdefgh', 'efghijkl']).text('<abcdefghijkl>')).toBe('<***>')
})

test('a multi-line secret is caught line by line, but not its short lines', () => {
  expect(new Redactor(['{\r\n  "key": "abc123"\r\n}']).text('{ "key": "abc123", }')).toBe('{ ***, }')
})
