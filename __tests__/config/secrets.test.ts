import { expect, test } from '@jest/globals'
import { secretsAmong, secretsOfEntry } from '../../src/config/secrets.js'

test.each([
  'NPM_TOKEN',
  'db_password',
  'PGPASSWORD',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_BEARER_TOKEN_BEDROCK',
  'STRIPE_API_KEY',
  'SECRET_KEY_BASE',
  'GH_PAT',
  'X-Api-Key',
])('%s is a secret', (name) => expect(secretsAmong({ [name]: 'value-123' })).toEqual(['value-123']))

test.each([
  ['MAX_THINKING_TOKENS', '1000000'],
  ['MAX_TOKEN', '200000'],
  ['USE_TOKEN', 'disabled'],
  ['SHOW_PASSWORD', 'false'],
  ['TOKENIZERS_PARALLELISM', 'something'],
  ['ANTHROPIC_IDENTITY_TOKEN_FILE', '/srv/token'],
  ['GOOGLE_APPLICATION_CREDENTIALS', '/home/runner/key.json'],
  ['SECRET_NAME', 'production'],
  ['GROUP_KEY', 'session_id'],
  ['PWD', '/srv/application'],
  ['CACHE_KEY', 'linux-node-20'],
  ['GIT_AUTHOR_NAME', 'Somebody'],
  ['PATH', '/usr/bin:/bin'],
  ['REMOTE', 'ssh://git@example.com/a'],
])('%s=%s is left alone', (name, value) => expect(secretsAmong({ [name]: value })).toEqual([]))

test('a password in a URL is a secret, whatever the variable’s name', () => {
  expect(secretsAmong({ DATABASE_URL: 'postgres://app:hunter22@db/app' })).toEqual(['hunter22'])
})

test('a variable that a server sends as a credential is a secret', () => {
  const entry = { headers: { Authorization: 'Bearer ${DOCS}', 'X-Team': '${TEAM}' } }
  expect(secretsOfEntry(entry, { DOCS: 'docs-9f2c71', TEAM: 'platform' })).toEqual(['docs-9f2c71'])
})
