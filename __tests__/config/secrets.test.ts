import { expect, test } from '@jest/globals'
import { readDocument } from '../../src/config/documents.js'
import { secretsAmong } from '../../src/config/secret-values.js'
import { secretsOfEntry, secretsOfStep } from '../../src/config/secrets.js'

const values = (secrets) => [...new Set(secrets.map(({ value }) => value))]
const base64 = (text) => Buffer.from(text).toString('base64')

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
])('%s is a secret', (name) =>
  expect(secretsAmong({ [name]: 'value-123' })).toEqual([{ value: 'value-123', label: name }]),
)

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
  ['PR_TITLE', 'fix auth: handle token=expired'],
  ['LEG', '{"key": "linux-x64"}'],
  ['REMOTE', 'ssh://git@example.com/a'],
])('%s=%s is left alone', (name, value) => expect(secretsAmong({ [name]: value })).toEqual([]))

const AZURE = JSON.stringify({ clientId: 'my-application', clientSecret: 'hunter"22' }, null, 2)

test.each([
  ['DATABASE_URL', 'postgres://app:hunter22@db/app', 'hunter22'],
  ['DATABASE_URL', 'postgres://app:hunter%2F22@db/app', 'hunter/22'],
  ['DATABASE_URL', 'postgres://app:hun@ter22@db/app', 'hun@ter22'],
  ['FEED', 'https://example.com/?page=second&api_key=hunter22', 'hunter22'],
  ['DB', 'Server=my-application;Password=hunter22;', 'hunter22'],
  ['JAVA_OPTS', '-Xmx1g -Ddb.password=hunter22', 'hunter22'],
  ['AZURE_CREDENTIALS', AZURE, 'hunter"22'],
  ['AZURE', AZURE, 'hunter"22'],
  ['SA_KEY_B64', base64(AZURE), 'hunter"22'],
  ['DOCKER_CONFIG', `{"auths": {"a": {"auth": "${base64('app:hunter22')}"}}}`, 'hunter22'],
  ['Authorization', `Basic ${base64('app:hunter22')}`, 'hunter22'],
  ['ANTHROPIC_CUSTOM_HEADERS', 'X-Team: my-application\nX-Api-Key: hunter22', 'hunter22'],
])('%s=%j gives up its secret part', (label, given, value) => {
  expect(secretsAmong({ [label]: given })).toContainEqual({ label, value })
  expect(values(secretsAmong({ [label]: given }))).not.toContain('my-application')
})

test('a server’s credentials are found in its headers and arguments', () => {
  const entry = {
    headers: { Authorization: 'Bearer ${DOCS}', 'X-Team': '${TEAM}', 'X-Key': '${UNSET:-fallback-1}' },
    args: [
      '--token',
      'first-1',
      '--api-key=second-2',
      '--no-auth',
      '--verbose',
      '--header',
      'X-Auth: third-3',
    ],
  }
  expect(values(secretsOfEntry(entry, { DOCS: 'docs-9f2c71', TEAM: 'platform' }))).toEqual([
    'docs-9f2c71',
    'fallback-1',
    'first-1',
    'second-2',
    'third-3',
  ])
})

const SETTINGS = '{"env": {"DOCS_TOKEN": "hunter22"}}'

test.each([
  [`'${SETTINGS}'`, 'it starts with a quote'],
  [`// ours\n${SETTINGS}`, 'invalid comment token on line 1'],
  [SETTINGS.slice(0, -1), 'close brace expected on line 1'],
  [SETTINGS.slice(1), 'its value is not the path of a file'],
])('the refused document %j is not repeated, and its secret is learnt', (settings, cause) => {
  expect(() => readDocument('settings', settings, '.')).toThrow(
    expect.objectContaining({ findings: [expect.objectContaining({ cause })] }),
  )
  expect(secretsOfStep({ settings }, {})).toEqual([{ label: 'DOCS_TOKEN', value: 'hunter22' }])
})
