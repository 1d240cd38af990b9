import { code, didYouMean } from '../base/phrases.js'
import { toolPrefixOf, type Init } from '../stream/event.js'
import { eachLoad, fail, skip, warn, type Context, type Finding, type Gate } from './gate.js'
import type { ServerFacts } from './load-facts.js'

const OR_OPTIONAL = 'If the run can do without it, add it to `optional_mcp_servers`.'

// prettier-ignore
const DOWN = new Map<string, [what: string, fix: string]>([
  ['failed', ['did not start', 'Check its command or URL, and give it the variables that it needs in `env:`.']],
  ['needs-auth', ['needs authentication', 'CI cannot log in through a browser: send a token in its `headers`.']],
  ['pending', ['never became ready', 'Make it start faster, or raise `MCP_TIMEOUT` (milliseconds) in `env:`.']],
  ['absent', ['is declared but did not load', 'Correct its entry: a local server needs `command`, a remote one `type` and `url`.']],
])

export const mcp: Gate = {
  id: 'mcp',
  title: 'MCP servers',
  phase: 'load',
  judge: eachLoad((init, run, context) => {
    const servers = serversOf(init, context).filter(({ status }) => status !== 'disabled')
    if (!init.servers && servers.length === 0) return skip('this CLI does not report servers')
    const files = (context.load?.serverFileFaults ?? []).map(({ cause, at }) =>
      fail({
        title: '`.mcp.json` is ignored',
        cause,
        at,
        fix: 'Write it as `{"mcpServers": {"<name>": {…}}}`, with no comments or trailing commas.',
      }),
    )
    const lost = [...run.lostTools].map((tool) =>
      warn({
        title: `The server of ${code(tool)} closed during a call`,
        fix: 'Look for the crash in that tool.',
      }),
    )
    const connected = servers.filter(({ status }) => status === 'connected').length
    const none = files.length > 0 ? 'none loaded' : 'none declared'
    return {
      findings: [
        ...files,
        ...servers.flatMap((server) => judgeServer(server, context)),
        ...missingRequired(servers, init, context),
        ...lost,
      ],
      note: servers.length > 0 ? `${connected} of ${servers.length} connected` : none,
    }
  }),
}

function serversOf(init: Init, { load }: Context): ServerFacts[] {
  const servers = new Map(load?.servers.map((server) => [server.name, server]))
  const add = (name: string, fields: { status: string; cause?: string }): void =>
    void servers.set(name, { name, unsetVariables: [], ...servers.get(name), ...fields })
  for (const { name, status } of init.servers ?? [])
    if (!servers.has(name) || (status === 'failed' && servers.get(name)?.status === 'connected'))
      add(name, { status })
  for (const { name, message } of init.serverErrors) add(name, { status: 'absent', cause: message })
  return [...servers.values()]
}

/** A plugin's server answers to its short name too. */
function isNamed(server: string, pattern: string): boolean {
  const parts = pattern.split('*').map((part) => part.replace(/[^\w-]/g, '\\$&'))
  return new RegExp(`^(plugin:[^:]*:)?${parts.join('.*')}$`, 'i').test(server)
}

function judgeServer(server: ServerFacts, { policy }: Context): Finding[] {
  const { name, status, at } = server
  const title = (what: string): string => `MCP server ${code(name)} ${what}`
  const isListedIn = (patterns: string[]): boolean => patterns.some((pattern) => isNamed(name, pattern))
  const isOptional = isListedIn(policy.optionalServers) && !isListedIn(policy.requiredServers)
  const broken = (what: string, cause: string | undefined, fix: string): Finding =>
    isOptional
      ? warn({ title: title(what), cause, fix, at })
      : fail({ title: title(what), cause, fix: `${fix} ${OR_OPTIONAL}`, at })

  const findings: Finding[] = []
  // Offered OAuth, the CLI tries it, and reports a 401 as that attempt's failure.
  const wantsLogin =
    status === 'failed' && /^(Dynamic Client Registration|Incompatible auth server)/.test(server.cause ?? '')
  const down = DOWN.get(wantsLogin ? 'needs-auth' : status)
  if (status === 'pending' && policy.mode === 'replay') {
    findings.push(
      warn({
        title: title('was still starting'),
        cause: 'the model may have run without its tools',
        fix: '`mode: run` waits for slow servers.',
      }),
    )
  } else if (down) {
    findings.push(broken(down[0], server.cause, down[1]))
  } else if (status !== 'connected') {
    findings.push(broken(`is ${code(status)}, not connected`, server.cause, 'Start it by hand to see why.'))
  } else if (server.toolListError) {
    findings.push(broken('could not list its tools', server.toolListError, 'Make its `tools/list` succeed.'))
  } else if (server.toolCount === 0) {
    findings.push(
      warn({
        title: title('offers no tools'),
        fix: 'Unless it serves only resources or prompts, check its configuration.',
        at,
      }),
    )
  }
  if (server.unsetVariables.length > 0) {
    const cause = `${server.unsetVariables.map(code).join(', ')} is not set, so the server got the literal text`
    findings.push(
      warn({
        title: title('uses an unset variable'),
        cause,
        fix: 'Set it in `env:`, or write `${NAME:-default}`.',
        at,
      }),
    )
  }
  return findings
}

function missingRequired(servers: ServerFacts[], { tools }: Init, context: Context): Finding[] {
  const { policy } = context
  const failing = servers.filter((server) =>
    judgeServer(server, context).some(({ level }) => level === 'fail'),
  )
  const prefixes = failing.map(({ name }) => toolPrefixOf(name))
  // The tools of a broken server or plugin are missing for a cause that is already reported.
  if (context.hasFailed(['plugins'])) prefixes.push('mcp__plugin_')
  const hasTool = (name: string): boolean =>
    tools?.includes(name === 'Agent' ? 'Task' : name) || tools?.includes(name) || false
  const names = servers.map(({ name }) => name)
  return [
    ...policy.requiredServers
      .filter((wanted) => !names.some((name) => isNamed(name, wanted)))
      .map((wanted) =>
        fail({
          title: `Required MCP server ${code(wanted)} is not loaded`,
          fix: `Declare it in \`.mcp.json\` or \`mcp_config\`, or correct \`required_mcp_servers\`.${didYouMean(wanted, names)}`,
        }),
      ),
    ...policy.requiredTools
      .filter((wanted) => !hasTool(wanted) && !prefixes.some((prefix) => wanted.startsWith(prefix)))
      .map((wanted) =>
        fail({
          title: `Required tool ${code(wanted)} is missing`,
          fix: `Restore it, or correct \`required_tools\`. MCP tools are named \`mcp__<server>__<tool>\`.${didYouMean(wanted, tools ?? [])}`,
        }),
      ),
  ]
}
