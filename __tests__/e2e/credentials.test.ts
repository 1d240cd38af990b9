// Cloud providers probe metadata addresses, so they only ever meet an executable that records its environment.
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { expectNowhere, expectVerdict } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { API_KEY } from '../support/parts.js'

const RECORDER =
  '#!/bin/sh\nenv > seen\n[ -z "$ANTHROPIC_IDENTITY_TOKEN_FILE" ] || { cat "$ANTHROPIC_IDENTITY_TOKEN_FILE" | tee token >&2; ls -l "$ANTHROPIC_IDENTITY_TOKEN_FILE" > mode; }\n'
const FEDERATION = {
  anthropic_federation_rule_id: 'fdrl_1',
  anthropic_organization_id: 'org_1',
  anthropic_workspace_id: 'wrkspc_1',
  anthropic_service_account_id: 'svac_1',
}

const recorded = (inputs, env) => ({
  files: { cli: RECORDER },
  env,
  inputs: { path_to_claude_code_executable: './cli', anthropic_api_key: '', ...inputs },
})
const seenBy = (job) =>
  Object.fromEntries(
    job
      .read('seen')
      .split('\n')
      .map((line) => line.split(/=(.*)/)),
  )

test.concurrent.each([
  ['BEDROCK', { AWS_REGION: 'us-east-1', AWS_BEARER_TOKEN_BEDROCK: 'bedrock-token-1' }],
  ['VERTEX', { ANTHROPIC_VERTEX_PROJECT_ID: 'project', CLOUD_ML_REGION: 'global' }],
  ['FOUNDRY', { ANTHROPIC_FOUNDRY_RESOURCE: 'resource' }],
])('%s is switched on alone, with its variables', (provider, env) =>
  inJob(async (job) => {
    await job.step(
      recorded({ use_bedrock: 'false', use_vertex: 'false', [`use_${provider.toLowerCase()}`]: 'True' }, env),
    )
    const seen = seenBy(job)
    expect(seen).toMatchObject({ ...env, [`CLAUDE_CODE_USE_${provider}`]: '1' })
    expect(
      Object.keys(seen).filter((name) => /^CLAUDE_CODE_USE_|^ANTHROPIC_API_KEY/.test(name)),
    ).toHaveLength(1)
  }),
)

test.concurrent.each([
  [{}, 'https://api.anthropic.com'],
  [{ anthropic_oidc_audience: 'https://gateway.example' }, 'https://gateway.example'],
])('federation with %j gets a private token file that is gone afterwards', (inputs, audience) =>
  inJob(async (job) => {
    const asked = []
    job.github.fault = ({ url }, response) =>
      url.startsWith('/oidc') && asked.push(url) && response.end('{"value":"oidc-token-4c3d2e1f"}')
    const env = {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${job.github.url}/oidc?v=1`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'request-token-1',
    }
    const step = await job.step(recorded({ ...FEDERATION, ...inputs }, env))
    const seen = seenBy(job)
    expect(asked).toEqual([`/oidc?v=1&audience=${encodeURIComponent(audience)}`])
    expect(seen).toMatchObject({
      ANTHROPIC_FEDERATION_RULE_ID: 'fdrl_1',
      ANTHROPIC_ORGANIZATION_ID: 'org_1',
      ANTHROPIC_WORKSPACE_ID: 'wrkspc_1',
      ANTHROPIC_SERVICE_ACCOUNT_ID: 'svac_1',
    })
    expect(seen).not.toHaveProperty('ACTIONS_ID_TOKEN_REQUEST_TOKEN')
    expect(job.read('token')).toBe('oidc-token-4c3d2e1f')
    expect(job.read('mode')).toMatch(/^-rw-------/)
    expect(fs.existsSync(seen.ANTHROPIC_IDENTITY_TOKEN_FILE)).toBe(false)
    expectNowhere(step, 'oidc-token-4c3d2e1f')
  }),
)

test.concurrent('federation without id-token: write names the permission', async () => {
  const step = await runStep(recorded(FEDERATION))
  expectVerdict(step, 'setup')
  expect(step.findings[0].fix).toContain('id-token: write')
})

test.concurrent.each([
  ['a key in env, with a stray newline', {}, { ANTHROPIC_API_KEY: `${API_KEY}\n` }, 'x-api-key', API_KEY],
  [
    'an OAuth token',
    { claude_code_oauth_token: 'sk-ant-oat01-test-1' },
    { ANTHROPIC_API_KEY: '' },
    'authorization',
    'Bearer sk-ant-oat01-test-1',
  ],
  [
    'a gateway’s token',
    {},
    { ANTHROPIC_AUTH_TOKEN: 'gateway-token-1' },
    'authorization',
    'Bearer gateway-token-1',
  ],
  ['a key helper', { settings: { apiKeyHelper: 'echo helper-key-1' } }, {}, 'x-api-key', 'helper-key-1'],
  ['a key beside federation', { ...FEDERATION, anthropic_api_key: API_KEY }, {}, 'x-api-key', API_KEY],
])('%s reaches the API', async (_, inputs, env, header, value) => {
  const step = await runStep({ inputs: { anthropic_api_key: '', ...inputs }, env })
  expectVerdict(step, '')
  expect(step.requests[0].headers[header]).toBe(value)
})
