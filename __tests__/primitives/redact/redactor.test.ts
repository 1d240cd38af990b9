import { expect, test } from '@jest/globals'
import { redactJsonLine } from '../../../src/primitives/redact/lines.js'
import { Redactor } from '../../../src/primitives/redact/redactor.js'

const inLine = (redactor, line) => redactJsonLine(Buffer.from(line), redactor).toString()

/** A text must fare the same alone and in a line of the stream. */
function redacted(secrets, text) {
  const redactor = new Redactor(secrets)
  expect(JSON.parse(inLine(redactor, JSON.stringify({ text }))).text).toBe(redactor.text(text))
  return redactor.text(text)
}
const filler = (length) => 'd7Kq2Zx9Mv4Rb8Tn3Wc6Yh1Lp5Gs0Fj'.repeat(9).slice(0, length)

test('only the token that holds a secret is rewritten', () => {
  const line = '{ "a": 1.50, "b": "caf\\u00e9", "c": "x\\nnpm-secret", "pin": 12345678, "d": 123456789 }'
  expect(inLine(new Redactor(['npm-secret', '12345678']), line)).toBe(
    '{ "a": 1.50, "b": "caf\\u00e9", "c": "x\\n***", "pin": "***", "d": 123456789 }',
  )
})

test('text that spells a secret only across JSON syntax stays valid', () => {
  const line = '["left","right","\\nothing","\\\\"]'
  expect(inLine(new Redactor(['left","right', 'nothing']), line)).toBe(line)
})

test('another recorder’s escapes hide nothing', () => {
  expect(inLine(new Redactor(['长城长城']), '["\\u957f\\u57ce\\u957f\\u57ce"]')).toBe('["***"]')
})

test('overlapping secrets leave nothing of either', () => {
  expect(redacted(['abcdefgh', 'efghijkl'], '<abcdefghijkl>')).toBe('<***>')
})

test('a multi-line secret is caught line by line, but not its short lines', () => {
  expect(redacted(['{\r\n  "key": "abc123"\r\n}'], '{ "key": "abc123", }')).toBe('{ ***, }')
})

test.each([
  ['colour codes', 'hunter-22', 'hu\x1b[01;31m\x1b[Knter\x1b[m-22'],
  ['escaped colour codes', 'hunter-22', 'hun\\u001b[0mter-22'],
  ['control characters', 'hunter-22', 'hun\0ter\x07-22'],
  ['zero-width characters', 'hunter-22', 'hun\u200bter\ufeff-22'],
  ['an indented wrap', 'correct-horse-battery', 'correct-hor\r\n    se-battery'],
  ['lower-case percent and plus', 'my pass/word=81', 'my+pass%2fword%3d81'],
  ['percent, in part', 'my pass/word=81', 'my%20pass/word%3D81'],
  ['percent, twice', 'pass/wörd', 'pass%252Fw%25C3%25B6rd'],
  ['a line end in a short one', 'hunter-22', 'hunt\ner-22'],
  ['two wraps', 'correct-horse-battery', 'corr\nect-horse-bat\ntery'],
  ['a backspace and a form feed', 'hunter-22', 'hu\bnter\f-22'],
  ['percent, for one letter', 'hunter-22', 'hu%6eter-22'],
  ['percent, for every byte', 'hunter', '%68%75%6e%74%65%72'],
  ['entities', `a<b&"c'word`, 'a&lt;b&amp;&#34;c&#x27;word'],
  ['Markdown escapes', 'top_secret*1', 'top\\_secret\\*1'],
  ['JSON, twice', 'a"b\\c/word', 'a\\\\\\"b\\\\\\\\c\\\\/word'],
  ['a quote for a backtick', 'back`tick', "back'tick"],
  ['shell quoting', "it's-mine", "it'\\''s-mine"],
  ['collapsed space', 'two  wide\tgaps', 'two wide gaps'],
  ['escapes beside what only looks like one', 'top_secret%41', 'top\\_secret%41'],
])('a secret is seen through %s', (_, secret, spelling) => {
  expect(redacted([secret], `x=${spelling};`)).toBe('x=***;')
})

test('a secret is found where its neighbour makes it look escaped', () => {
  expect(redacted(['41-nothing', 'npm-secret'], '100%41-nothing C:\\npm-secret')).toBe('100%*** C:\\***')
})

const CUT_SECRET = `deploy-${filler(34)}`
const LONG = 'a line of output\n'.repeat(100)

test.each([
  ['a preview', '<persisted-output>\nkey=^\n...\n</persisted-output>'],
  ['the middle of an error', 'key=^\n\n... [20012 characters truncated] ...\n\n$ and on'],
  ['an MCP result', 'key=^\n\n[OUTPUT TRUNCATED - exceeded 25000 token limit]'],
  ['a line', 'key=^... (truncated)'],
  ['a description', 'Running curl -u ^…'],
  ['output just past one window of the search', `${'.'.repeat(8 * new Redactor([]).reach + 99)}^`],
  ['long output, with no notice', `${LONG}key=^`],
])('what is left of a secret is replaced where the CLI cuts %s', (_, around) => {
  for (const length of [6, 20, 40]) {
    const text = around.replace('^', CUT_SECRET.slice(0, length)).replace('$', CUT_SECRET.slice(-length))
    expect(redacted([CUT_SECRET], text)).toBe(around.replace(/[$^]/g, '***'))
  }
})

test.each(['we deploy', 'deploy... then test', 'the deploy truncated a table', `${LONG}deploy it`])(
  'a word that only starts like a secret stays %#',
  (text) => expect(redacted([CUT_SECRET], text)).toBe(text),
)

test('a secret that is learnt late is found in a text that was clean before', () => {
  const redactor = new Redactor([])
  expect(redactor.text('hunter-22')).toBe('hunter-22')
  redactor.add(['hunter-22'])
  expect(redactor.text('hunter-22')).toBe('***')
})

test('a word is not found across a space', () => {
  expect(redacted(['testing', 'a phrase'], 'a test in git')).toBe('a test in git')
})

test.each([
  ['a GitHub token', `ghp_${filler(36)}`],
  ['a GitHub token', `github_pat_${filler(22)}_${filler(59)}`],
  ['a GitHub token', `gh\x1b[mp_${filler(36)}`],
  ['a GitHub token', `ghp\\_${filler(36)}`],
  ['a GitHub token', `ghp%5F${filler(36)}`],
  ['a PyPI token', `pypi-AgE${filler(50)}`],
  ['a RubyGems key', `rubygems_${'a1'.repeat(24)}`],
  ['a Docker Hub token', `dckr_pat_${filler(27)}`],
  ['a Hugging Face token', `hf_${filler(34)}`],
  ['a Google token', `ya29.${filler(60)}`],
  ['a Shopify token', `shpat_${'a1'.repeat(16)}`],
  ['a DigitalOcean token', `dop_v1_${'a1'.repeat(32)}`],
  ['a Vault token', `hvs.${filler(30)}`],
  ['a Linear key', `lin_api_${filler(40)}`],
  ['an age key', `AGE-SECRET-KEY-1${filler(58).toUpperCase()}`],
  ['a GitLab token', `glpat-${filler(20)}`],
  ['an Anthropic key', `sk-ant-api03-${filler(95)}`],
  ['an OpenAI key', `sk-proj-${filler(120)}`],
  ['an npm token', `npm_${filler(36)}`],
  ['an AWS key', `AKIA${filler(16).toUpperCase()}`],
  ['a Google key', `AIza${filler(35)}`],
  ['a Slack token', `xoxb-1234567890-1234567890-${filler(24)}`],
  ['a Stripe key', `sk_live_${filler(24)}`],
  ['a SendGrid key', `SG.${filler(22)}.${filler(43)}`],
  ['a JSON Web Token', `eyJ${filler(17)}.eyJ${filler(40)}.${filler(43)}`],
])('%s that nobody named is replaced', (kind, token) => {
  expect(redacted([], `KEY=${token}\nnext`)).toBe('KEY=***\nnext')
  expect(redacted([], `a\\n${token}`)).toBe('a\\n***')
  expect(new Redactor([]).labelsIn(token)).toEqual([kind])
})

test.each([
  ['postgres://app:^@db/app', 'hunter22'],
  ['redis://:^@cache:6379', 'p@ss#w0rd'],
  ['https://ci:^@example.com/a@b', '12%2Fab'],
  ['next=amqp%3A%2F%2Fapp%3A^%40host', 'hunter22'],
  ['aws_secret_access_key = ^', `${filler(20)}/${filler(19)}`],
  ['AccountName=a;AccountKey=^;', `${filler(86)}==`],
  ['https://hooks.slack.com/services/^', `T012/B034/${filler(24)}`],
])('%s keeps all but its secret', (around, secret) => {
  expect(redacted([], around.replace('^', secret))).toBe(around.replace('^', '***'))
})

const marker = (edge) => `-----${edge} RSA PRIVATE KEY-----`
const KEY = [marker('BEGIN'), filler(64), filler(64), 'Tail9w==', marker('END')]

test.each([
  ['as it is', KEY.join('\n')],
  ['in JSON', JSON.stringify({ key: KEY.join('\n') })],
  ['on one line', KEY.join(' ')],
  ['with line numbers', KEY.map((line, at) => `    ${at}\t${line}`).join('\n')],
  ['as grep prints it', KEY.map((line) => `id_rsa:${line}`).join('\n')],
  ['with no end', KEY.slice(0, 3).join('\r\n')],
  [
    'encrypted, with no end',
    [KEY[0], 'Proc-Type: 4,ENCRYPTED', 'DEK-Info: AES-128-CBC,0A', '', KEY[1]].join('\n'),
  ],
])('a private key is replaced %s', (_, text) => {
  expect(redacted([], `${text}\nand then`)).toMatch(/^(?!.*(d7Kq|Tail)).*BEGIN RSA.*\*\*\*.*\nand then$/s)
})

test.each([
  'commit 9fceb02d0ae598e95dc970b74767f19372d61af8, id 123e4567-e89b-12d3-a456-426614174000',
  `integrity sha512-${filler(86)}==`,
  'const API_TOKEN = process.env.API_TOKEN; npm_config_registry; task-runner-configuration-for-the-build',
  '<div class="sk-folding-cube-with-a-very-long-class-name">',
  `if (pem.startsWith('${marker('BEGIN')}')) return stripEverythingFromTheHeader(pem, '${marker('END')}')`,
  `-----BEGIN PUBLIC KEY-----\n${filler(64)}\n-----END PUBLIC KEY-----`,
  '`postgres://${user}:${password}@db` f"db://{a}:{b}@c" db://%s:%s@%s db://app:$PASS@db db://user:password@host',
  'http://localhost:3000/@vite http://localhost:80?to=a@b.c ssh://git@host:22/a ["http://a:1","b@c"]',
])('ordinary text stays: %s', (text) => expect(redacted([], text)).toBe(text))

test.each(['a\n', 'é😀', '\\', '\0"'])('a secret is found at any place in a huge string of %j', (unit) => {
  const [secret, token] = ['pass"wörd\\-8812', `sk-ant-${filler(90)}`]
  const redactor = new Redactor([secret])
  const repeats = Math.floor((8 * redactor.reach) / (Buffer.byteLength(JSON.stringify(unit)) - 2))
  for (let before = 0; before < 60; before += 3) {
    const text = (a, b) =>
      `${'.'.repeat(before % 7)}${unit.repeat(repeats - before)} ${b} ${a} ${unit.repeat(repeats)} ${a}`
    const line = inLine(redactor, JSON.stringify([text(secret, token)]))
    expect(line === JSON.stringify([text('***', '***')])).toBe(true)
  }
})

test('a token across two windows of a long text is replaced whole', () => {
  const redactor = new Redactor([])
  const lead = ' '.repeat(8 * redactor.reach - 40)
  expect(redactor.text(`${lead}sk-ant-${filler(90)}.`).trim()).toBe('***.')
})

test('the secrets in a value are named, in keys and numbers too', () => {
  const redactor = new Redactor([
    { value: 'postgres', label: 'DB_PASSWORD' },
    { value: '123456', label: 'PIN' },
    { value: 'not there', label: 'OTHER' },
  ])
  expect(redactor.labelsIn({ list: [{ postgres: 123456 }, null] })).toEqual(['DB_PASSWORD', 'PIN'])
})
