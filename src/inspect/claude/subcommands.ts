// What the CLI's own subcommands can tell or do.
import { existsSync } from 'node:fs'
import path from 'node:path'
import * as z from 'zod'
import { parseOrUndefined } from '../../primitives/json.js'
import { listOf, maybe, maybeText } from '../../primitives/lenient.js'
import type { PluginError } from '../../transcript/stream/event.js'
import { runCommand, type Program } from './command.js'

const EVENTS_ONLY = ['--output-format', 'stream-json', '--verbose', '--no-session-persistence']

const notes = listOf(z.object({ path: maybeText, message: z.string() }))
const validatedFile = z.object({ file: z.string(), errors: notes, warnings: notes })
// `directory.findings` is left unread: it holds the rules of Anthropic's catalogue, such as a README.
const validation = maybe(
  z.object({ success: z.boolean(), manifest: maybe(validatedFile), contents: listOf(validatedFile) }),
)

const installedPlugins = listOf(z.object({ id: z.string(), errors: listOf(z.string()) }))

const installEvents = listOf(
  z.object({ subtype: z.literal('plugin_install'), status: z.string(), name: maybeText, error: maybeText }),
)

export interface ValidatorNote {
  isError: boolean
  file: string
  path?: string
  message: string
}

/** Undefined where the CLI gives no JSON report, as older ones do not. */
export async function validatePlugin(cli: Program, target: string): Promise<ValidatorNote[] | undefined> {
  const { stdout } = await runCommand(cli, ['plugin', 'validate', '--json', target])
  const report = validation.parse(parseOrUndefined(stdout))
  if (!report) return undefined
  const all = [...(report.manifest ? [report.manifest] : []), ...report.contents].flatMap(
    ({ file, errors, warnings }) => [
      ...errors.map((note) => ({ ...note, file, isError: true })),
      ...warnings.map((note) => ({ ...note, file, isError: false })),
    ],
  )
  // A plugin needs no manifest, though the validator asks for one.
  return all.filter((note) => note.path !== 'directory')
}

/** Errors of installed plugins, which `init` leaves out. */
export async function installedPluginErrors(
  cli: Program,
  expected: string[],
): Promise<PluginError[] | undefined> {
  const { isOk, stdout } = await runCommand(cli, ['plugin', 'list', '--json'])
  const list = parseOrUndefined(stdout)
  const plugins = installedPlugins.parse(list)
  // A list that lacks a plugin says nothing of that plugin's errors.
  if (!isOk || !Array.isArray(list) || !expected.every((id) => plugins.some((each) => each.id === id)))
    return undefined
  return plugins.flatMap(({ id, errors }) => errors.map((message) => ({ plugin: id, message })))
}

/** Returns the CLI's complaint, if it has one. */
export async function addMarketplace(
  cli: Program,
  source: string,
  directory: string,
): Promise<string | undefined> {
  const local = path.resolve(directory, source)
  const isLocal = existsSync(local) || source.startsWith('.')
  const { isOk, complaint } = await runCommand(cli, [
    'plugin',
    'marketplace',
    'add',
    '--',
    isLocal ? local : source,
  ])
  return isOk ? undefined : complaint
}

/**
 * Adds the `extraKnownMarketplaces` of a settings file, and returns the CLI's complaint about each. `marketplace add`
 * cannot take every kind of source. This is the way that the CLI itself advises, and `/usage` calls no model.
 */
export async function addDeclaredMarketplaces(
  cli: Program,
  settingsFile: string,
): Promise<(name: string) => string | undefined> {
  const { stdout, isOk, complaint } = await runCommand(
    { ...cli, env: { ...cli.env, CLAUDE_CODE_SYNC_PLUGIN_INSTALL: '1' } },
    ['-p', '/usage', '--setting-sources', 'user', '--settings', settingsFile, ...EVENTS_ONLY],
  )
  const events = installEvents.parse(stdout.split('\n').map(parseOrUndefined))
  return (name) => {
    const event = events.findLast((each) => each.name === name)
    if (event?.status === 'installed') return undefined
    return event?.error ?? (isOk ? 'Claude Code did not take its declaration' : complaint)
  }
}

/** Returns the CLI's complaint, if it has one. Asking for a plugin overrides its `defaultEnabled: false`. */
export async function installPlugin(cli: Program, id: string): Promise<string | undefined> {
  let result = await runCommand(cli, ['plugin', 'install', '--', id])
  if (result.stdout.includes('disabled by default'))
    result = await runCommand(cli, ['plugin', 'enable', '--', id])
  return result.isOk ? undefined : result.complaint
}

/** Why entries of the project's `.mcp.json` were skipped, by server name. Only `doctor` says. */
export async function skippedServerReasons(cli: Program): Promise<Map<string, string>> {
  const offline = { ...cli, env: { ...cli.env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' } }
  const { stdout } = await runCommand(offline, ['doctor'])
  const rows = stdout.matchAll(/mcpServers\.(.+?): Skipped — (.*)$/gm)
  return new Map([...rows].map(([, name = '', reason = '']) => [name, reason]))
}
