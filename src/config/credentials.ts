import { SetupError } from '../primitives/errors.js'
import { code } from '../primitives/phrases.js'
import type { Inputs } from './read-inputs.js'

export type Environment = Record<string, string | undefined>

export interface Credentials {
  /** Laid over the CLI's environment; undefined removes a variable. */
  variables: Environment
  /** What to check when the API rejects them. */
  origin: string
  /** Set when we have to fetch and renew an OIDC token. */
  oidcAudience?: string
}

/** Each of these inputs reaches the CLI as the variable of the same name in upper case. */
const FORWARDED = [
  'anthropic_api_key',
  'claude_code_oauth_token',
  'anthropic_federation_rule_id',
  'anthropic_organization_id',
  'anthropic_service_account_id',
  'anthropic_workspace_id',
] as const

// Each inner list of `needs` is met by any one of its variables.
const PROVIDERS = [
  {
    input: 'use_bedrock',
    needs: [
      ['AWS_REGION'],
      [
        'AWS_ACCESS_KEY_ID',
        'AWS_BEARER_TOKEN_BEDROCK',
        'AWS_PROFILE',
        'AWS_WEB_IDENTITY_TOKEN_FILE',
        'AWS_CONTAINER_CREDENTIALS_FULL_URI',
        'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
        'CLAUDE_CODE_SKIP_BEDROCK_AUTH',
      ],
    ],
  },
  { input: 'use_vertex', needs: [['ANTHROPIC_VERTEX_PROJECT_ID'], ['CLOUD_ML_REGION']] },
  { input: 'use_foundry', needs: [['ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL']] },
] as const
type Provider = (typeof PROVIDERS)[number]

export function resolveCredentials(inputs: Inputs, env: Environment, hasKeyHelper: boolean): Credentials {
  const variables: Environment = {}
  for (const input of FORWARDED) {
    variables[input.toUpperCase()] = inputs[input] ?? (env[input.toUpperCase()]?.trim() || undefined)
  }
  const chosen = PROVIDERS.filter((provider) => {
    const variable = `CLAUDE_CODE_${provider.input.toUpperCase()}`
    const isOn = inputs[provider.input] ?? /^(1|true)$/i.test(env[variable] ?? '')
    variables[variable] = isOn ? '1' : undefined
    return isOn
  })
  if (chosen.length > 1) {
    throw new SetupError('credentials', {
      title: 'More than one provider is chosen',
      cause: chosen.map((provider) => code(provider.input)).join(' and '),
      fix: 'Keep one of them.',
    })
  }
  if (chosen[0]) return { variables, origin: checkProvider(chosen[0], env) }

  const direct = (['anthropic_api_key', 'claude_code_oauth_token'] as const).find(
    (input) => variables[input.toUpperCase()],
  )
  const token = env.ANTHROPIC_AUTH_TOKEN ? 'ANTHROPIC_AUTH_TOKEN' : undefined
  if (direct) {
    const origin = code(inputs[direct] ? direct : direct.toUpperCase())
    // A key or token takes precedence over federation.
    variables.ANTHROPIC_FEDERATION_RULE_ID = undefined
    return { variables, origin: token ? `${code(token)} and ${origin}` : origin }
  }
  if (variables.ANTHROPIC_FEDERATION_RULE_ID ?? inputs.anthropic_organization_id) {
    requireFederationIds(variables)
    const oidcAudience = env.ANTHROPIC_IDENTITY_TOKEN_FILE ? undefined : inputs.anthropic_oidc_audience
    return { variables, origin: '`anthropic_federation_rule_id` and the rule that it names', oidcAudience }
  }
  if (token ?? hasKeyHelper) return { variables, origin: code(token ?? 'apiKeyHelper') }
  throw new SetupError('credentials', {
    title: 'No credentials',
    cause: '`anthropic_api_key` and `claude_code_oauth_token` are both empty',
    fix: env.GITHUB_ACTIONS
      ? 'Set one from a secret. Dependabot’s pull requests get only Dependabot secrets, and a fork’s usually get none: `mode: check` needs no key.'
      : 'Set `ANTHROPIC_API_KEY` to an API key, or `CLAUDE_CODE_OAUTH_TOKEN` to what `claude setup-token` prints.',
  })
}

function checkProvider({ input, needs }: Provider, env: Environment): string {
  const unmet = needs.filter((choices) => !choices.some((name) => env[name])).map((c) => c.slice(0, 2))
  const missing = unmet.map((choices) => choices.map(code).join(' or '))
  const lacksSecretKey = env.AWS_ACCESS_KEY_ID && !env.AWS_SECRET_ACCESS_KEY && !env.AWS_BEARER_TOKEN_BEDROCK
  if (input === 'use_bedrock' && lacksSecretKey) missing.push('`AWS_SECRET_ACCESS_KEY`')
  if (missing.length === 0) return `the cloud credentials for ${code(input)}`
  throw new SetupError('credentials', {
    title: `${code(input)} needs ${missing.join(', and ')}`,
    fix: "Set what is missing in `env:`, or run the provider's login action first.",
  })
}

function requireFederationIds(variables: Environment): void {
  for (const input of ['anthropic_federation_rule_id', 'anthropic_organization_id']) {
    if (variables[input.toUpperCase()]) continue
    throw new SetupError('credentials', {
      title: `Workload identity federation needs ${code(input)}`,
      fix: 'Set both `anthropic_federation_rule_id` and `anthropic_organization_id`.',
    })
  }
}
