// What each setting does to what Claude Code may do. One that is not listed only informs.
import type { Role } from './item.js'

/** Their value is a command, or holds one. */
export const RUNS_A_COMMAND =
  /^(\w+Helper|\w+AuthRefresh|awsCredentialExport|statusLine|subagentStatusLine|fileSuggestion|processWrapper|sandbox\.ripgrep)$/

/** Each entry of a list counts by itself, and `false` is the same as unset. */
// prettier-ignore
export const SETTING_ROLES: [key: RegExp, role: Role][] = [
  [/^(enableAllProjectMcpServers|enabledMcpjsonServers|httpHookAllowedEnvVars|skipDangerousModePermissionPrompt|skipWebFetchPreflight|forceLoginMethod)$/, 'grants'],
  [/^(pluginConfigs\.|autoMode\.(allow|environment))/, 'grants'],
  [/^(disabledMcpjsonServers|deniedMcpServers|blockedMarketplaces|disable(SkillShellExecution|AutoMode)|permissions\.(disable|block)\w+|autoMode\.\w*deny)$/, 'limits'],
  [/^sandbox\.(enabled|failIfUnavailable|credentials\..*|.*\.(deny|denied)\w+)$/, 'limits'],
  [/^sandbox\./, 'grants'],
]

/** These are on unless they are set to `false`. */
export const ON_BY_DEFAULT = /^sandbox\.(allowUnsandboxedCommands|autoAllowBashIfSandboxed)$/

/** Having such a list limits, and each entry in it grants. */
export const ALLOW_LISTS = /^(allowedMcpServers|allowedHttpHookUrls|strictKnownMarketplaces)$/

/** It keeps the credentials from commands, hooks and servers. */
export const LIMITING_VARIABLE = 'CLAUDE_CODE_SUBPROCESS_ENV_SCRUB'

/** Variables that send requests elsewhere, or put a program in front of another. */
export const REDIRECTING_VARIABLE = new RegExp(
  '^(.*(_BASE_URL|_PROXY|_ENDPOINT|_ENDPOINT_URL)|ANTHROPIC_(CUSTOM_HEADERS|API_KEY|AUTH_TOKEN)|OTEL_(LOG_.*|.*_HEADERS)' +
    '|CLAUDE_(CODE_(USE_.*|SHELL.*|EXTRA_BODY|SIMPLE|SAFE_MODE|GIT_BASH_PATH)|ENV_FILE|CONFIG_DIR|PROJECT_DIR)' +
    '|PATH|SHELL|BASH_ENV|ENV|ZDOTDIR|(LD|DYLD)_.*|NODE_(OPTIONS|PATH|EXTRA_CA_CERTS|TLS_REJECT_UNAUTHORIZED)' +
    '|PYTHON(PATH|STARTUP|HOME)|GIT_(SSH.*|CONFIG.*|ASKPASS|EXTERNAL_DIFF)|SSL_CERT_.*|NPM_CONFIG_REGISTRY|(PIP|UV)_.*INDEX.*)$',
  'i',
)
