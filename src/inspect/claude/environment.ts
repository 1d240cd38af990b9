import type { Environment } from '../../config/credentials.js'

/** Our inputs, the runner's tokens, and the files through which a step changes later ones. */
const RUNNER_ONLY = /^(INPUT_.*|ACTIONS_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i

/** What lets a process call a model, or makes it look for a way to. */
const MODEL_ACCESS = new RegExp(
  '^(ANTHROPIC_(.*(KEY|TOKEN).*|CUSTOM_HEADERS|PROFILE|FEDERATION_RULE_ID)' +
    '|CLAUDE_CODE_(OAUTH_.*|API_KEY_FILE_DESCRIPTOR|USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_.*))' +
    '|AWS_(ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_.*|WEB_IDENTITY_TOKEN_FILE|CONTAINER_.*)' +
    '|GOOGLE_(APPLICATION_CREDENTIALS|GHA_CREDS_PATH)|CLOUDSDK_AUTH_.*' +
    '|AZURE_(CLIENT_SECRET|CLIENT_CERTIFICATE_.*|FEDERATED_TOKEN_FILE))$',
  'i',
)

export function withoutRunnerPowers(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !RUNNER_ONLY.test(name)))
}

/** Also drops a key that the job keeps under a name of its own. */
export function withoutModelAccess(env: Environment, knownKeys: (string | undefined)[] = []): Environment {
  const keys = [env.ANTHROPIC_API_KEY, env.CLAUDE_CODE_OAUTH_TOKEN, env.ANTHROPIC_AUTH_TOKEN, ...knownKeys]
  const isKey = (value = ''): boolean =>
    value.startsWith('sk-ant-') || (value.length > 8 && keys.includes(value))
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => !MODEL_ACCESS.test(name) && !isKey(value)),
  )
}
