import { expect, test } from '@jest/globals'
import { PlaceholderKeys } from '../../../src/inspect/api/meter/placeholder-keys.js'
import { behindMeter, routeOf } from '../../../src/inspect/claude/metered-environment.js'

const metered = (env) => behindMeter(env, 'http://127.0.0.1:1', new PlaceholderKeys())

test.each([
  [{}, '1'],
  [{ CLAUDE_CODE_PROPAGATE_TRACEPARENT: '0' }, '0'],
  [{ ANTHROPIC_BASE_URL: 'https://gateway.invalid' }, undefined],
])('with %j, trace headers go where they would without the meter', (env, value) => {
  expect(metered(env).CLAUDE_CODE_PROPAGATE_TRACEPARENT).toBe(value)
})

test('fast mode outlasts a failed check of the placeholder key', () => {
  expect(metered({}).CLAUDE_CODE_SKIP_FAST_MODE_NETWORK_ERRORS).toBe('1')
})

test('a missing file of authorities is passed over', () => {
  expect(routeOf({ NODE_EXTRA_CA_CERTS: 'missing.pem' }, '.').tls.ca).toBeUndefined()
})
