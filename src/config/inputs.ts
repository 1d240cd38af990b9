// The one table of inputs. It generates action.yml, docs/reference.md and the command line's flags.
import { GATES } from '../checks/rules/gates.js'
import { RULE_IDS } from '../checks/rules/list.js'
import { gateOf } from '../checks/rules/rule.js'
import { PINNED_CLI_VERSION, VERSION_OR_TAG } from '../primitives/product.js'
import { BETA_INPUTS } from './beta-inputs.js'
import * as value from './values.js'
import type { ValueType } from './values.js'

export type Command = 'run' | 'check' | 'replay' | 'watch' | 'show' | 'spend'

export interface Input<T = unknown> {
  type: ValueType<T>
  /** The subcommands that take it as a flag. */
  commands: readonly Command[]
  description: string
  default?: string
  /** A default that only the runner can evaluate. */
  expression?: string
}

const ALL = ['run', 'check', 'replay', 'watch'] as const
const LIVE = ['run', 'check'] as const
const JUDGED = ['run', 'replay', 'watch'] as const
const CHECK = ['check'] as const
const RUN = ['run'] as const
const ACTION_ONLY = [] as const

const ids = [...GATES.map(({ id }) => id), ...RULE_IDS]
const calls = { ...value.verbatim, placeholder: 'call', isList: true } as const
const jsonOrPath = value.text('json-or-path')

// prettier-ignore
export const INPUTS = {
  mode: { type: value.choice('run', 'check', 'replay', 'spend'), commands: ACTION_ONLY, default: 'run', description: '`run` checks the set-up and then sends the prompt. `check` judges the repository\'s set-up alone, with no key and no model call. `replay` judges recorded streams. `spend` reports what earlier steps cost.' },
  prompt: { type: value.verbatim, commands: RUN, description: 'The prompt. `run` needs either this or `prompt_file`.' },
  prompt_file: { type: value.text('path'), commands: RUN, description: 'A UTF-8 file that holds the prompt.' },
  claude_args: { type: value.verbatim, commands: LIVE, description: 'Further Claude Code flags, split as a shell would but with nothing expanded. `#` starts a comment.' },
  settings: { type: jsonOrPath, commands: LIVE, description: 'Claude Code settings, as JSON or a path.' },
  working_directory: { type: value.text('path'), commands: ALL, description: 'Where Claude Code runs and where paths start. Default: `CLAUDE_WORKING_DIR`, else the workspace.' },
  sessions_dir: { type: value.text('folder'), commands: RUN, description: 'Where sessions are kept, so that a later job or command can `--resume` one. They are not redacted.' },

  plugin_dirs: { type: value.lines('folder'), commands: LIVE, description: 'Plugin folders, folders of plugins or globs, one a line. Given no plugin, `check` finds the marketplace or plugin at `working_directory`.' },
  mcp_config: { type: { ...jsonOrPath, isList: true }, commands: LIVE, description: 'MCP servers, as JSON or as paths, one a line.' },
  plugins: { type: value.names, commands: LIVE, description: 'Plugins to install first, each as `name@marketplace`.' },
  plugin_marketplaces: { type: value.lines('source'), commands: LIVE, description: 'Marketplaces to add first: git URLs or local paths, one a line.' },
  required_plugins: { type: value.names, commands: ALL, description: 'Plugins that must be loaded.' },
  required_mcp_servers: { type: value.names, commands: ALL, description: 'MCP servers that must be connected.' },
  required_tools: { type: value.names, commands: ALL, description: 'Tools that must be available, such as `mcp__db__query`.' },
  optional_mcp_servers: { type: value.names, commands: ALL, description: 'MCP servers whose failure only warns. `*` is a wildcard.' },
  must_deny: { type: calls, commands: LIVE, description: 'Tool calls that a rule or hook must refuse, one a line, such as `Bash(git push)` or `Read(.env)`. Claude Code decides each, and none runs.' },
  must_allow: { type: calls, commands: LIVE, description: 'Tool calls that must go through without asking, one a line. None runs.' },
  must_call: { type: { ...calls, placeholder: 'rule' }, commands: JUDGED, description: 'Calls that the run must have made with success, one a line, as permission rules such as `Bash(gh pr comment:*)`. Commas separate alternatives.' },
  rehearse_guards: { type: value.flag, commands: LIVE, description: "Look for gaps: also try other common ways to write what each deny rule and `must_deny` line is meant to refuse. It runs the repository's hooks on made-up calls. Default: off." },
  trust_workspace: { type: value.flag, commands: LIVE, description: "Load the checkout as if its trust dialog had been accepted: its allow rules, its agents' own hooks and servers, and the plugins that it enables. Default: off." },
  project_config: { type: value.choice('auto', 'load', 'ignore'), commands: LIVE, default: 'auto', description: "Whether the checkout's settings, hooks and `.mcp.json` load: `auto`, `load` or `ignore`. `auto` ignores them on `pull_request_target`, `workflow_run` and `issue_comment`." },

  base_ref: { type: value.matching('ref', /^[^-\s]\S*$/, 'a branch or a commit, such as `main`'), commands: CHECK, description: "For `check`: the branch or commit to compare with. Its merge base with the checkout is the base. Default: the pull request's or the merge queue's." },
  only_new: { type: value.flag, commands: CHECK, default: 'false', description: 'For `check`: a finding that the base has too is listed apart, and does not fail the check.' },
  approvers: { type: value.approvers, commands: ACTION_ONLY, description: 'For `check`: GitHub logins, or `role:write`, `role:maintain` or `role:admin`. A pull request that lets Claude Code do more fails until one of them, other than its author, approves it in a review. Needs `pull-requests: read`.' },
  compare_version: { type: value.text('version-or-path'), commands: CHECK, description: 'For `check`: a Claude Code version, an npm tag or the path of an executable. Reports what changes for this checkout under it.' },

  max_cost_usd: { type: value.money, commands: [...JUDGED, 'spend'], description: 'The budget for this step in dollars; in `replay`, for all streams together; in `spend`, for the whole period.' },
  hard_budget: { type: value.flag, commands: RUN, default: 'false', description: "Meter every request, so that the API is never asked for more than the budget can pay. Turns off an organisation's remote managed settings." },
  max_context_tokens: { type: value.wholeNumber, commands: LIVE, description: 'The most tokens that memory files, skills, agents and MCP tools may add to every request.' },
  max_retries: { type: value.wholeNumber, commands: JUDGED, description: 'More API retries than this stops and fails the run.' },
  timeout_minutes: { type: value.minutes, commands: ALL, default: '30', description: 'The deadline; fractions are allowed. For `watch`, how long the stream may stay silent.' },
  json_schema: { type: jsonOrPath, commands: JUDGED, description: 'The shape that the model must return: a JSON Schema (draft-07 to 2020-12), as JSON or a path.' },
  pass_schema: { type: jsonOrPath, commands: JUDGED, description: 'A second schema that the output must meet. The model never sees it.' },
  warn_only: { type: value.idsFrom(ids.filter((id) => gateOf(id) !== 'setup')), commands: ALL, description: 'Gates or rules whose failures only warn. An entry for a rule overrides one for its gate.' },
  strict: { type: value.idsFrom(ids), commands: ALL, description: 'Gates or rules whose warnings fail.' },
  ignore: { type: { ...value.verbatim, placeholder: 'entry', isList: true }, commands: ALL, description: 'Findings to ignore, one entry a line: `RULE`, or `RULE PATTERN` with a glob for the subject or the file. `#` starts a comment.' },
  stream_file: { type: value.lines('path'), commands: ACTION_ONLY, description: 'For `replay`: paths or globs, one a line. Each file holds JSONL, a JSON array or one result.' },

  max_daily_cost_usd: { type: value.money, commands: ['spend'], description: "A cap on the repository's receipts of the last 24 hours. `run` spends only what is left, and both it and `spend` fail once it is used up. Needs `actions: read`." },
  max_pull_request_cost_usd: { type: value.money, commands: ACTION_ONLY, description: "A cap on the receipts of this step's pull request, over its life. Works as `max_daily_cost_usd` does. Needs `actions: read`." },
  record_spend: { type: value.flag, commands: ACTION_ONLY, description: 'In `run` and `replay`: leave a receipt, which caps and `spend` count. The same spend counts once. Default: on in `run` if either cap is set.' },
  spend_days: { type: value.days, commands: ['spend'], default: '7', description: 'How many days back `spend` reports.' },

  upload_artifact: { type: value.flag, commands: ACTION_ONLY, default: 'true', description: 'Upload `transcript.html`, `stream.jsonl` and `report.json` as an artifact.' },
  artifact_name: { type: value.matching('name', /^[^":<>|*?\\/\r\n]+$/, 'a name without any of `":<>|*?\\/`'), commands: ACTION_ONLY, description: "The artifact's name; one already taken gets a suffix. Default: `headless-gate-`, the job and a hash of the step and matrix leg." },
  retention_days: { type: value.wholeNumber, commands: ACTION_ONLY, description: "Days to keep the artifact. Default, and `0`: the repository's setting." },
  keep_prompt: { type: value.flag, commands: ['run', 'replay', 'show'], default: 'false', description: 'Keep the prompt, redacted and cut at 100,000 characters, in the transcript and the report.' },
  redact: { type: value.lines('secret'), commands: [...ALL, 'show'], description: 'Further secret values, one a line, to keep out of everything that is written.' },
  comment: { type: value.choice('never', 'on_failure', 'on_change', 'always'), commands: ACTION_ONLY, default: 'never', description: 'When to keep a comment on the pull request: `never`, `on_failure`, `on_change` (also for a warning or any change to the set-up) or `always`. An earlier comment is always updated. Needs `pull-requests: write`.' },
  compare_with_base: { type: value.flag, commands: ACTION_ONLY, default: 'true', description: "On a pull request, compare with its base: in `check` the base commit, and otherwise the base branch's latest artifact, which needs `actions: read`." },
  github_token: { type: value.text('token'), commands: ['spend'], expression: '${{ github.token }}', description: 'The token for the comment, the receipts and fetching the base. The command also takes `GH_TOKEN` or `GITHUB_TOKEN`. Claude Code never gets it.' },
  label: { type: value.text('text'), commands: ACTION_ONLY, description: 'Names the step in its summary, comment and receipt, and tells two calls of one reusable workflow or composite action apart.' },
  matrix: { type: value.text('json'), commands: ACTION_ONLY, expression: '${{ toJSON(matrix) }}', description: 'Tells matrix legs apart. Leave it as it is.' },
  show_full_output: { type: value.flag, commands: LIVE, default: 'false', description: 'Print every event in the log, with secrets replaced.' },

  claude_version: { type: value.matching('version', VERSION_OR_TAG, 'an exact version such as `2.1.240`, or a tag such as `latest`'), commands: LIVE, default: PINNED_CLI_VERSION, description: 'The Claude Code version to install, or an npm tag such as `latest`.' },
  path_to_claude_code_executable: { type: value.text('path'), commands: LIVE, description: 'Use this Claude Code executable and install nothing.' },

  anthropic_api_key: { type: value.text('key'), commands: RUN, description: 'An Anthropic API key. `ANTHROPIC_API_KEY` in the environment works too.' },
  claude_code_oauth_token: { type: value.text('token'), commands: RUN, description: 'A token from `claude setup-token`. `CLAUDE_CODE_OAUTH_TOKEN` in the environment works too.' },
  use_bedrock: { type: value.flag, commands: RUN, description: 'Use Amazon Bedrock.' },
  use_vertex: { type: value.flag, commands: RUN, description: 'Use Google Vertex AI.' },
  use_foundry: { type: value.flag, commands: RUN, description: 'Use Microsoft Foundry.' },
  anthropic_federation_rule_id: { type: value.text('id'), commands: RUN, description: 'Workload identity federation: the rule. Needs `id-token: write`.' },
  anthropic_organization_id: { type: value.text('id'), commands: RUN, description: 'Workload identity federation: the organization.' },
  anthropic_service_account_id: { type: value.text('id'), commands: RUN, description: 'Workload identity federation: the service account, if any.' },
  anthropic_workspace_id: { type: value.text('id'), commands: RUN, description: 'Workload identity federation: the workspace, if any.' },
  anthropic_oidc_audience: { type: value.text('url'), commands: ACTION_ONLY, default: 'https://api.anthropic.com', description: 'Workload identity federation: the audience of the OIDC token.' },
  use_node_cache: { type: value.verbatim, commands: ACTION_ONLY, description: 'No effect. Accepted so that workflows for the official base action keep working.' },
  path_to_bun_executable: { type: value.verbatim, commands: ACTION_ONLY, description: 'No effect. Accepted so that workflows for the official base action keep working.' },

  ...BETA_INPUTS,
} satisfies Record<string, Input>

export type InputName = keyof typeof INPUTS

export const INPUT_ROWS = Object.entries(INPUTS) as [InputName, Input][]

export type RawInputs = Partial<Record<InputName, string>>
