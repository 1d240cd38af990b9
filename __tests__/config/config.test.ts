import { expect, test } from '@jest/globals'
import { configFor } from '../support/in-process.js'

const RUN = { prompt: 'Hi', anthropic_api_key: 'key' }
const NO_KEY = { anthropic_api_key: '' }
const refusalsOf = async (inputs, files, env) =>
  (await configFor({ ...RUN, ...inputs }, files, env)).errors
    .flatMap(({ findings }) => findings)
    .map(({ title, cause, fix }) => `${title}: ${cause} ${fix}`)

test('inputs are read as people type them', async () => {
  const { inputs, errors } = await configFor({
    mode: ' Check\n',
    max_cost_usd: ' $.50 ',
    upload_artifact: 'FALSE',
    required_tools: 'a, b\r\n\r\nc,',
    plugin_dirs: 'a,b\r\nc ',
    max_retries: '0',
    timeout_minutes: ' ',
  })
  expect(errors).toEqual([])
  expect(inputs).toMatchObject({
    mode: 'check',
    max_cost_usd: 0.5,
    upload_artifact: false,
    required_tools: ['a', 'b', 'c'],
    plugin_dirs: ['a,b', 'c'],
    max_retries: 0,
    timeout_minutes: 30,
  })
})

test('all bad inputs are reported at once', async () => {
  const inputs = {
    ...NO_KEY,
    prompt: '',
    max_cost_usd: 'two',
    claude_args: '"',
    json_schema: 'none.json',
    comment: 'yes',
  }
  expect(await refusalsOf(inputs)).toHaveLength(6)
})

test('a mode that is not valid is the only problem', async () => {
  expect(await refusalsOf({ ...NO_KEY, prompt: '', mode: 'chek' })).toEqual([
    expect.stringContaining('`run`, `check`, `replay`'),
  ])
})

test.each([
  [{ max_cost_usd: '1,500' }, /`max_cost_usd`.*no comma/],
  [{ max_cost_usd: '0' }, /above 0/],
  [{ max_retries: '1.5' }, /whole number/],
  [{ timeout_minutes: '99999' }, /up to 30000/],
  [{ warn_only: 'mpc' }, /Did you mean `mcp`/],
  [{ warn_only: 'setup' }, /`warn_only`/],
  [{ warn_only: 'mcp', strict: 'mcp' }, /both/],
  [{ claude_version: '../x' }, /exact version/],
  [{ working_directory: 'none' }, /not a folder/],
  [{ prompt_file: 'p.md' }, /Both/],
  [{ prompt: '', prompt_file: 'latin.md' }, /not UTF-8/],
  [{ mcp_config: '{"a": }' }, /`mcp_config` is not valid JSON/],
  [{ stream_file: 'a' }, /mode: replay/],
  [{ redact: 'ab' }, /too short/],
  [{ pass_schema: { required: ['a'] } }, /needs `json_schema`/],
  [{ json_schema: {}, pass_schema: { verdict: 'pass' } }, /would pass any output/],
  [{ json_schema: { type: 'object' }, claude_args: `--json-schema '{}'` }, /Two different/],
  [{ use_bedrock: true, use_vertex: true }, /`use_bedrock` and `use_vertex`/],
  [{ use_bedrock: true }, /`AWS_REGION`, and `AWS_ACCESS_KEY_ID` or `AWS_BEARER_TOKEN_BEDROCK`/],
  [{ use_vertex: true }, /ANTHROPIC_VERTEX_PROJECT_ID.*CLOUD_ML_REGION/],
  [{ use_foundry: true }, /ANTHROPIC_FOUNDRY_RESOURCE/],
  [{ ...NO_KEY, anthropic_federation_rule_id: 'r' }, /needs `anthropic_organization_id`/],
  [NO_KEY, /No credentials/],
])('%j is refused by name', async (inputs, message) => {
  expect(await refusalsOf(inputs, { 'latin.md': Buffer.from('café!', 'latin1') })).toEqual([
    expect.stringMatching(message),
  ])
})

test('the lowest of several budgets holds', async () => {
  expect(
    (await configFor({ ...RUN, max_cost_usd: 2, claude_args: '--max-budget-usd 1 --max-budget-usd=3' }))
      .policy.maxCostUsd,
  ).toBe(1)
})

test('CLAUDE_WORKING_DIR and a byte-order mark are honoured', async () => {
  const config = await configFor(
    { ...RUN, prompt: '', prompt_file: 'p.md' },
    { 'app/p.md': '\ufeffHello' },
    { CLAUDE_WORKING_DIR: 'app' },
  )
  expect(config.launch.prompt).toBe('Hello')
})
