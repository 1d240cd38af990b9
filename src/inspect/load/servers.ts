import type { LoadFacts, Server } from '../../checks/facts/load.js'
import { pluginOfServer } from '../../checks/facts/servers.js'
import { loadsProject, type Launch } from '../../config/launch.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import { Redactor } from '../../primitives/redact/redactor.js'
import type { JsonDocument } from '../../project/json-file.js'
import type { PluginFolder } from '../../project/plugin.js'
import {
  lacksServerList,
  projectServerFiles,
  serversInFile,
  serversOfPlugin,
  variablesIn,
  type DeclaredServer,
} from '../../project/servers.js'
import type { ServerStatus } from '../claude/probe.js'
import { skippedServerReasons } from '../claude/subcommands.js'
import type { Inspection } from './inspection.js'

const ONLY_GIVEN_SERVERS = ['--strict-mcp-config', '--bare', '--safe-mode']
const SET_FOR_PLUGINS = ['CLAUDE_PLUGIN_ROOT', 'CLAUDE_PLUGIN_DATA', 'CLAUDE_PROJECT_DIR']
const NEEDS_A_PLUGIN = /CLAUDE_PLUGIN_|user_config\./
const STDERR_LINES = 12
/** Its frames, and the fields of the error that Node prints after them. */
const STACK_TRACE =
  /^\s+at |^Node\.js v|^\s+(code|errno|syscall|address|port|type|path|url|requireStack|stack): /
const NPM_CHATTER =
  /^npm (warn|notice)|A complete log of this run|^Note that you can also install|^tarball, folder|_logs.*\.log$/i

/** The servers of `.mcp.json` and `mcp_config`. Of two with one name, the later wins. */
export function configuredServers(launch: Launch, directory: string): DeclaredServer[] {
  return [
    ...projectFiles(launch, directory).flatMap((document) => serversInFile(document, 'project')),
    ...launch.mcpConfigs.flatMap((document) => serversInFile(document, 'input')),
  ]
}

export function serversOfPlugins(plugins: { folder: PluginFolder }[]): DeclaredServer[] {
  return plugins.flatMap(({ folder }) =>
    folder.servers().flatMap((section) => serversOfPlugin(section, folder.name)),
  )
}

export async function inspectServers(
  inspection: Inspection,
  pluginServers: DeclaredServer[],
): Promise<Pick<LoadFacts, 'servers' | 'unreadServerFiles'>> {
  const { launch, config, init, probe, debug } = inspection
  const statuses = new Map<string, Partial<ServerStatus> & { status: string }>()
  for (const status of [...(init.servers ?? []), ...(probe.servers ?? [])]) statuses.set(status.name, status)
  const declared = new Map(
    [...configuredServers(launch, config.directory), ...pluginServers].map((each) => [each.name, each]),
  )

  // Where the checkout is itself a plugin, the CLI also reads its `.mcp.json` as the project's,
  // and then gives it none of a plugin's variables.
  const pluginFiles = new Map(
    pluginServers.map(({ name, document }) => [document.file, pluginOfServer(name)]),
  )
  for (const { name, origin, document, entry } of declared.values()) {
    if (origin !== 'project' || !pluginFiles.has(document.file)) continue
    if (!statuses.has(name) || NEEDS_A_PLUGIN.test(JSON.stringify(entry)))
      statuses.set(name, { status: 'disabled' })
  }

  // A file whose servers did load is not broken, whatever a stricter parser thinks of it.
  const unread = projectFiles(launch, config.directory).filter(
    (file) =>
      lacksServerList(file) &&
      !pluginFiles.has(file.file) &&
      !serversInFile(file, 'project').some(({ name }) => statuses.has(name)),
  )
  const absent = [...declared.values()].filter(
    (server) =>
      !statuses.has(server.name) &&
      !unread.some(({ file }) => file === server.document.file) &&
      !isSwitchedOff(server, inspection),
  )
  const needsDoctor = absent.some(({ origin }) => origin === 'project')
  const reasons = needsDoctor
    ? await skippedServerReasons({ ...inspection.cli, cwd: config.directory })
    : undefined

  const described = [
    ...[...statuses].map(([name, status]) => describe(name, status, declared.get(name), inspection)),
    ...absent.map((server) => {
      const error =
        reasons?.get(server.name) ?? init.serverErrors.find(({ name }) => name === server.name)?.message
      const unsetOption = debug
        .unsetPluginOptions()
        .find((key) => JSON.stringify(server.entry).includes(`user_config.${key}}`))
      return { ...describe(server.name, { status: 'absent', error }, server, inspection), unsetOption }
    }),
  ]
  const servers = described.map((server) => ({
    ...server,
    plugin: pluginOfServer(server.name) ?? pluginFiles.get(declared.get(server.name)?.document.file),
  }))
  return { servers, unreadServerFiles: unread }
}

function projectFiles(launch: Launch, directory: string): JsonDocument[] {
  return loadsProject(launch) && !takesOnlyGivenServers(launch) ? projectServerFiles(directory) : []
}

export function takesOnlyGivenServers(launch: Launch): boolean {
  return launch.args.rest.some((flag) => ONLY_GIVEN_SERVERS.includes(flag))
}

function isSwitchedOff(
  { name, origin, entry }: DeclaredServer,
  { launch, probe, debug }: Inspection,
): boolean {
  const {
    disabledMcpjsonServers: disabled,
    deniedMcpServers: denied,
    allowedMcpServers: allowed,
  } = probe.settings?.effective ?? {}
  // We do not match rules by command or URL, so any such rule may be why the server is absent.
  const mayName = (rule: unknown): boolean => isObject(rule) && (rule.serverName ?? name) === name
  const isNamed = (rule: unknown): boolean => isObject(rule) && rule.serverName === name
  if (Array.isArray(denied) && denied.some(mayName)) return true
  if (Array.isArray(allowed) && !allowed.some(isNamed)) return true
  if (launch.args.rest.includes('--safe-mode') || (isObject(entry) && entry.disabled === true)) return true
  if (origin === 'plugin') return takesOnlyGivenServers(launch) || debug.isDuplicate(name)
  return origin === 'project' && Array.isArray(disabled) && disabled.includes(name)
}

function describe(
  name: string,
  { status, error, config = {}, tools }: Partial<ServerStatus> & { status: string },
  declared: DeclaredServer | undefined,
  { debug, env }: Inspection,
): Server {
  const variables = variablesIn(declared?.entry).filter(
    (variable) => declared?.origin !== 'plugin' || !SET_FOR_PLUGINS.includes(variable.name),
  )
  // A cause may repeat the configuration, in which any value can be a secret.
  const values = [
    ...[...entriesOf(config.env), ...entriesOf(config.headers)].map(([, value]) => String(value)),
    ...variables.map((variable) => env[variable.name] ?? ''),
    /\/\/[^/]+\/(.{16,})/.exec(String(config.url))?.[1]?.split('?')[0] ?? '',
  ]
  const hidden = new Redactor(
    values.filter((value) => value.length >= 8 && !value.startsWith('/') && !value.includes('${')),
  )
  // Older CLIs name the transport where they mean the command. The CLI blanks a server's name if it is also an argument.
  const reason = error
    ?.replace('"stdio"', `"${String(config.command)}"`)
    .replace(/^MCP server "[^"]*":? /, '')
  const stderr = status === 'connected' ? undefined : debug.stderrOf(name)
  const cause = stderr ? `${gistOf(stderr)}\n(${reason ?? status})` : reason
  const toolListError = tools?.length ? undefined : debug.toolListErrorOf(name)
  const unset = variables.filter((variable) => !variable.hasDefault && env[variable.name] === undefined)
  return {
    name,
    status,
    wasAwaited: true,
    cause: cause && hidden.text(cause),
    toolCount: tools?.length,
    toolNames: tools?.map((tool) => tool.name),
    entry: declared?.entry,
    droppedTools: debug
      .droppedTools()
      .flatMap((tool) => (tool.server === name ? { name: tool.name, reason: hidden.text(tool.reason) } : [])),
    toolListError: toolListError && hidden.text(toolListError),
    cutInstructions: debug.cutInstructionsOf(name),
    unsetVariables: [...new Set(unset.map((variable) => variable.name))],
    at: declared?.at,
  }
}

/** The last lines that say what went wrong. */
function gistOf(stderr: string): string {
  const lines = stderr
    .split('\n')
    .map((line) => line.replace(/^npm (error|ERR!)( \d{3})?( |$)/, ''))
    .filter((line) => /\w/.test(line) && !STACK_TRACE.test(line) && !NPM_CHATTER.test(line))
  return lines.slice(-STDERR_LINES).join('\n')
}
