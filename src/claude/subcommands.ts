// What the CLI's own subcommands can tell or do.
import { existsSync } from 'node:fs'
import path from 'node:path'
import * as z from 'zod'
import { parseOrUndefined } from '../base/json.js'
import { listOf, maybe, maybeText } from '../base/lenient.js'
import type { PluginError } from '../stream/event.js'
import { runCommand, type Program } from './command.js'

const notes = listOf(z.object({ path: maybeText, message: z.string() }))
const validatedFile = z.object({ file: z.string(), errors: notes, warnings: notes })
// `directory.findings` is left unread: it holds the rules of Anthropic's catalogue, such as a README.
const validation = maybe(
  z.object({ success: z.boolean(), manifest: maybe(validatedFile), contents: listOf(validatedFile) }),
)

const installedPlugins = listOf(z.object({ id: z.string(), errors: listOf(z.string()) }))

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
export async function installedPluginErrors(cli: Program): Promise<PluginError[]> {
  const { stdout } = await runCommand(cli, ['plugin', 'list', '--json'])
  return installedPlugins
    .parse(parseOrUndefined(stdout))
    .flatMap(({ id, errors }) => errors.map((message) => ({ plugin: id, message })))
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
