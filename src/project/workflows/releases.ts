// The releases of Anthropic's two actions, and the inputs of each.

export type ActionKind = 'official' | 'base'

/** The releases that a pin may stand for, as numbers from `release`. They are equal where it names one. */
export interface Version {
  /** Such as `v1`, `v1.0.99` or `beta`. */
  name: string
  earliest: number
  latest: number
}

export function release(major: number, patch: number, minor = 0): number {
  return major * 1e8 + minor * 1e4 + patch
}

export const V1 = release(1, 0)
const LAST_V0 = release(0, 63)
/** What the tables here were read from. A later release may have more inputs. */
export const NEWEST_KNOWN = release(1, 200)

/** A commit has a version only by the comment beside it, where `# v1` means whichever was the newest at the time. */
export function versionOf(ref: string, comment = ''): Version | undefined {
  const isCommit = /^[0-9a-f]{7,40}$/i.test(ref)
  const name = isCommit ? /(?<![\w.-])(v\d+(\.\d+)*|\d+\.\d+\.\d+|beta)(?![\w-])/.exec(comment)?.[0] : ref
  if (name === undefined) return undefined
  const [, major, minor, patch] = /^v?([01])\.(\d+)\.(\d+)$/.exec(name) ?? []
  const exact = release(Number(major), Number(patch), Number(minor))
  if (major) return { name, earliest: exact, latest: exact }
  if (/^(beta|v0)$/.test(name)) return { name, earliest: isCommit ? 0 : LAST_V0, latest: LAST_V0 }
  if (/^(v1(\.0)?|main)$/.test(name))
    return { name, earliest: isCommit ? V1 : NEWEST_KNOWN, latest: Infinity }
  return undefined
}

export function releaseName(number: number): string {
  return `v${Math.floor(number / 1e8)}.${Math.floor((number % 1e8) / 1e4)}.${number % 1e4}`
}

/** The first release that has an input, and the first that has it no more. */
export interface Lifetime {
  added: number
  removed?: number
}

const FEDERATION =
  'anthropic_federation_rule_id anthropic_organization_id anthropic_service_account_id anthropic_workspace_id anthropic_oidc_audience'

// prettier-ignore
const HISTORY: Record<ActionKind, [names: string, added: number, removed?: number][]> = {
  official: [
    ['trigger_phrase assignee_trigger anthropic_api_key github_token use_bedrock use_vertex', 0],
    ['anthropic_model allowed_tools disallowed_tools custom_instructions direct_prompt timeout_minutes', 0, V1],
    ['model', release(0, 5), V1],
    ['base_branch', release(0, 10)],
    ['claude_env', release(0, 13), V1],
    ['mcp_config', release(0, 13), release(1, 1)],
    ['max_turns', release(0, 16), V1],
    ['label_trigger branch_prefix', release(0, 25)],
    ['use_sticky_comment', release(0, 27)],
    ['fallback_model', release(0, 28), V1],
    ['additional_permissions', release(0, 29)],
    ['claude_code_oauth_token', release(0, 30)],
    ['use_commit_signing', release(0, 31)],
    ['settings', release(0, 33)],
    ['experimental_allowed_domains', release(0, 34), release(1, 21)],
    ['override_prompt', release(0, 41), V1],
    ['mode', release(0, 45), V1],
    ['allowed_bots', release(0, 55)],
    ['prompt claude_args path_to_claude_code_executable path_to_bun_executable', V1],
    ['track_progress', release(1, 3)],
    ['bot_id bot_name', release(1, 5)],
    ['allowed_non_write_users', release(1, 6)],
    ['plugins plugin_marketplaces', release(1, 15)],
    ['show_full_output', release(1, 16)],
    ['use_foundry', release(1, 19)],
    ['ssh_signing_key include_fix_links', release(1, 28)],
    ['branch_name_template', release(1, 29)],
    ['include_comments_by_actor exclude_comments_by_actor', release(1, 37)],
    ['display_report', release(1, 53)],
    ['classify_inline_comments', release(1, 71)],
    [FEDERATION, release(1, 130)],
  ],
  base: [
    ['prompt prompt_file anthropic_api_key use_bedrock use_vertex use_node_cache', 0],
    ['allowed_tools disallowed_tools max_turns mcp_config anthropic_model timeout_minutes', 0, V1],
    ['model', release(0, 2), V1],
    ['system_prompt append_system_prompt claude_env', release(0, 9), V1],
    ['fallback_model', release(0, 28), V1],
    ['claude_code_oauth_token', release(0, 32)],
    ['settings', release(0, 35)],
    ['experimental_slash_commands_dir', release(0, 52), V1],
    ['claude_args path_to_claude_code_executable path_to_bun_executable', V1],
    ['plugins plugin_marketplaces', release(1, 15)],
    ['show_full_output', release(1, 16)],
    ['use_foundry', release(1, 19)],
    [FEDERATION, release(1, 134)],
  ],
}

function lifetimesOf(kind: ActionKind): ReadonlyMap<string, Lifetime> {
  return new Map(
    HISTORY[kind].flatMap(([names, added, removed]) =>
      names.split(' ').map((name) => [name, { added, removed }]),
    ),
  )
}

/** Every input that some release has. */
export const ACTION_INPUTS = { official: lifetimesOf('official'), base: lifetimesOf('base') }

/** False only where no known release that the pin may stand for has it. */
export function mayHaveInput(kind: ActionKind, version: Version | undefined, input: string): boolean {
  const lifetime = ACTION_INPUTS[kind].get(input)
  if (!lifetime || !version) return lifetime !== undefined
  return lifetime.added <= version.latest && version.earliest < (lifetime.removed ?? Infinity)
}

/** The flags that the inputs from before v1 stand for. */
export const FLAG_OF_INPUT: ReadonlyMap<string, string> = new Map([
  ['allowed_tools', '--allowedTools'],
  ['disallowed_tools', '--disallowedTools'],
  ['max_turns', '--max-turns'],
  ['anthropic_model', '--model'],
  ['model', '--model'],
  ['fallback_model', '--fallback-model'],
  ['mcp_config', '--mcp-config'],
  ['system_prompt', '--system-prompt'],
  ['append_system_prompt', '--append-system-prompt'],
  ['custom_instructions', '--append-system-prompt'],
])
