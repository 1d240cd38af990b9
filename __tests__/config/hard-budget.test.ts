import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { routeOf } from '../../src/inspect/claude/metered-environment.js'
import { readConfig } from '../../src/config/config.js'
import { API_KEY } from '../support/parts.js'

async function refusals({ inputs = {}, env = {}, settings = {} }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hard-budget-'))
  fs.mkdirSync(path.join(folder, '.claude'))
  for (const [name, value] of Object.entries(settings))
    fs.writeFileSync(path.join(folder, '.claude', name), JSON.stringify(value, null, 2))
  const raw = { prompt: 'Go.', anthropic_api_key: API_KEY, hard_budget: 'true', max_cost_usd: '2', ...inputs }
  const { errors } = await readConfig(raw, env, folder).finally(() => fs.rmSync(folder, { recursive: true }))
  return errors
    .flatMap((error) => error.findings)
    .map(({ title, at }) => (at ? `${path.basename(at.file)}:${at.line} ${title}` : title))
}

const project = (env) => ({ 'settings.json': { env } })
const FEDERATION = { anthropic_federation_rule_id: 'rule', anthropic_organization_id: 'org' }

// prettier-ignore
test.each([
  [{ inputs: { max_cost_usd: '' } }, /needs a budget/],
  [{ inputs: { use_vertex: 'true' }, env: { ANTHROPIC_VERTEX_PROJECT_ID: 'a', CLOUD_ML_REGION: 'b' } }, /`use_vertex`/],
  [{ env: { CLAUDE_CODE_USE_MANTLE: 'yes' } }, /MANTLE/],
  [{ env: { ANTHROPIC_UNIX_SOCKET: 'api.sock' } }, /UNIX_SOCKET/],
  [{ inputs: { anthropic_api_key: '', ...FEDERATION } }, /federation/],
  [{ settings: project({ ANTHROPIC_BASE_URL: '' }) }, /^settings.json:3 .*ANTHROPIC_BASE_URL/],
  [{ settings: project({ https_proxy: 'http://proxy.invalid' }) }, /https_proxy/],
  [{ settings: project({ MY_KEY: API_KEY }) }, /`MY_KEY`/],
  [{ settings: { 'settings.local.json': { apiKeyHelper: 'cat key' } } }, /^settings.local.json:2 .*apiKeyHelper/],
  [{ inputs: { settings: '{"env": {"ANTHROPIC_CUSTOM_HEADERS": "a: b"}}' } }, /CUSTOM_HEADERS/],
])('refuses %j', async (setUp, text) => {
  expect(await refusals(setUp)).toEqual([expect.stringMatching(text)])
})

test.each([
  { inputs: { max_cost_usd: '', max_daily_cost_usd: '50' } },
  { inputs: { max_cost_usd: '', max_pull_request_cost_usd: '5' } },
  { inputs: { max_cost_usd: '', claude_args: '--max-budget-usd 1' } },
  { inputs: { max_cost_usd: '', mode: 'check' } },
  { inputs: FEDERATION },
  { settings: project({ CLAUDE_CODE_USE_BEDROCK: '0', ANTHROPIC_MODEL: 'sonnet' }) },
  {
    settings: project({ ANTHROPIC_BASE_URL: 'http://gateway.invalid' }),
    inputs: { project_config: 'ignore' },
  },
])('accepts %j', async (setUp) => {
  expect(await refusals(setUp)).toEqual([])
})

test.each([
  ['ANTHROPIC_BASE_URL', 'gateway.invalid'],
  ['ANTHROPIC_BASE_URL', 'https://me:secret@gateway.invalid'],
  ['ALL_PROXY', 'socks5://proxy.invalid'],
  ['CLAUDE_CODE_CLIENT_CERT', 'missing.pem'],
])('names %s when it is %s', (name, value) => {
  const env = { ANTHROPIC_BASE_URL: 'http://gateway.invalid', [name]: value }
  expect(() => routeOf(env, os.tmpdir())).toThrow(`cannot use \`${name}\``)
})
