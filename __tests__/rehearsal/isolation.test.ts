import { expect, test } from '@jest/globals'
import { flagsForRehearsal } from '../../src/inspect/rehearsal/flags.js'
import { isolate } from '../../src/inspect/rehearsal/isolation.js'

const URL = 'http://127.0.0.1:1'
const SHELL = '/private/bash'

test("the job's endpoint, provider and credentials are replaced", () => {
  const job = {
    ANTHROPIC_BASE_URL: 'https://gateway.example',
    ANTHROPIC_AUTH_TOKEN: 'a-long-token',
    CLAUDE_CODE_USE_BEDROCK: '1',
    NO_PROXY: 'a.example, b.example',
    STAGE: 'ci',
  }
  const { env, overrides } = isolate(job, [{ env: { COLOUR: 'red', RETRIES: 2 } }, undefined], URL, SHELL)
  expect(env).toMatchObject({
    ANTHROPIC_BASE_URL: URL,
    no_proxy: '127.0.0.1,a.example,b.example',
    STAGE: 'ci',
  })
  expect(Object.keys(env).filter((name) => /TOKEN|BEDROCK/.test(name))).toEqual([])
  expect(overrides).toBeUndefined()
})

test('those in settings are overruled, and other variables are left alone', () => {
  const settings = [
    { env: { CLAUDE_CODE_USE_VERTEX: 1, MY_KEY: 'sk-ant-x', COLOUR: 'red' } },
    { env: { ANTHROPIC_BASE_URL: 'https://gateway.example', CLAUDE_CODE_SHELL: '/bin/bash' } },
  ]
  const { env, overrides } = isolate({}, settings, URL, SHELL)
  expect(overrides).toEqual({
    env: { CLAUDE_CODE_USE_VERTEX: '', MY_KEY: '', ANTHROPIC_BASE_URL: URL, CLAUDE_CODE_SHELL: SHELL },
    apiKeyHelper: '',
  })
  expect(env.CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST).toBe('1')
})

test.each([
  ['--resume abc --model opus', '--model opus'],
  ['--resume=abc -c -rabc --fork-session --allowedTools Bash Read', '--allowedTools Bash Read'],
  ['--max-turns 1 --permission-prompt-tool mcp__a__b --permission-mode plan -w', '--permission-mode plan'],
  ['--system-prompt -c --session-id abc', '--system-prompt -c'],
])('of `%s`, a rehearsal keeps `%s`', (given, kept) => {
  expect(flagsForRehearsal(given.split(' ')).join(' ')).toBe(`${kept} --include-hook-events`)
})
