// What the rules about a server that is down share.
import type { Finding } from '../../../primitives/finding.js'
import { isObject } from '../../../primitives/json.js'
import { code } from '../../../primitives/phrases.js'
import type { Facts } from '../../facts/facts.js'
import type { Server } from '../../facts/load.js'
import { isServerNamed, serversOf } from '../../facts/servers.js'
import type { With } from '../rule.js'

type Need = 'needed' | 'optional' | 'shipped'

// prettier-ignore
const DOWN = new Map<string, [what: string, fix: string]>([
  ['failed', ['did not start', 'Check its command or URL, and give it the variables that it needs in `env:`.']],
  ['needs-auth', ['needs authentication', 'CI cannot log in through a browser: send a token in its `headers`.']],
  ['pending', ['never became ready', 'Raise `MCP_TIMEOUT` (milliseconds) in `env:`, or make it start faster, as by installing its package in an earlier step.']],
  ['absent', ['is declared but did not load', 'Correct its entry: a local server needs `command`, a remote one `type` and `url`.']],
])

export const OR_OPTIONAL = 'If the run can do without it, add it to `optional_mcp_servers`.'

export const CWD_FIX =
  'Remove `cwd`, and write its paths from the project’s folder, or in a plugin from `${CLAUDE_PLUGIN_ROOT}`.'

/** A `cwd` that is not the project's folder, where every server starts. */
export function ignoredFolderOf({ entry }: Server): string | undefined {
  const folder = isObject(entry) && entry.command ? entry.cwd : undefined
  const isProject = /^(\.|\$\{(CLAUDE_PROJECT_DIR|PWD|workspace\w+)(:-\.)?\})?\/?$/.test(String(folder))
  return typeof folder === 'string' && !isProject ? folder : undefined
}

export function needOf({ name, plugin = '' }: Server, { policy, run }: Facts): Need {
  const isIn = (patterns: string[]): boolean => patterns.some((pattern) => isServerNamed(name, pattern))
  if (isIn(policy.requiredServers)) return 'needed'
  if (isIn(policy.optionalServers)) return 'optional'
  return run?.foundPlugins?.includes(plugin) ? 'shipped' : 'needed'
}

export function* serversDown(facts: With<'init'>, need: Need): Generator<[Finding, Server]> {
  for (const server of serversOf(facts)) {
    const [what, fix] = needOf(server, facts) === need ? (stateOf(server) ?? []) : []
    const { name: subject, at, unsetOption: option } = server
    const unset =
      option && `the plugin's option ${code(option)} is not set (\`pluginConfigs\` in \`settings\` sets it)`
    const cause = unset ?? (server.status === 'connected' ? server.toolListError : server.cause)
    if (!what || !fix) continue
    const folder = ignoredFolderOf(server)
    const withFolder = folder
      ? [cause, `Claude Code ignores its \`cwd\`, ${code(folder)}`].filter(Boolean).join('\n')
      : cause
    yield [
      {
        subject,
        title: `MCP server ${code(subject)} ${what}`,
        cause: withFolder,
        fix: folder ? `${CWD_FIX} ${fix}` : fix,
        at,
      },
      server,
    ]
  }
}

function stateOf({
  status,
  cause = '',
  toolListError,
  wasAwaited,
  unsetOption,
}: Server): [what: string, fix: string] | undefined {
  if (status === 'connected')
    return toolListError ? ['could not list its tools', 'Make its `tools/list` succeed.'] : undefined
  if (status === 'pending' && !wasAwaited) return undefined
  if (unsetOption) return ['lacks an option', 'Set the option.']
  // Offered OAuth, the CLI tries it, and reports a 401 as that attempt's failure.
  const wantsLogin =
    status === 'failed' && /^(Dynamic Client Registration|Incompatible auth server)/.test(cause)
  const hasTimedOut = status === 'failed' && /timed out after \d+ ?ms\)?$/.test(cause)
  return (
    DOWN.get(wantsLogin ? 'needs-auth' : hasTimedOut ? 'pending' : status) ?? [
      `is ${code(status)}, not connected`,
      'Start it by hand to see why.',
    ]
  )
}
