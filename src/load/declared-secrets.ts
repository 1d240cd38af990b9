import path from 'node:path'
import { entriesOf, isObject } from '../base/json.js'
import type { Environment } from '../config/credentials.js'
import type { Launch } from '../config/launch.js'
import { secretsOfEntry } from '../config/secrets.js'
import type { Secret } from '../redact/redactor.js'
import { readJsonFile } from '../repo/json-file.js'
import { PluginFolder } from '../repo/plugin.js'
import { readPromptFiles } from '../repo/prompt-files.js'
import type { DeclaredServer } from '../repo/servers.js'
import { declaredMarketplaces } from './enabled-plugins.js'
import { pluginsAmongSkills } from './find-plugins.js'
import { configuredServers, serversOfPlugins } from './servers.js'

/** The secrets in the files that the CLI will load. A start hook can print one before the CLI answers any question. */
export function declaredSecrets(
  launch: Launch,
  { cwd, env }: { cwd: string; env: Environment },
  servers: DeclaredServer[],
): Secret[] {
  // A stranger's settings must not choose which words are blanked.
  const names = launch.projectNote ? [] : ['settings.json', 'settings.local.json']
  const documents = [
    ...names.map((name) => readJsonFile(path.join(cwd, '.claude', name))),
    ...launch.settings,
  ]
  const settings = documents.map((document) => document?.value).filter(isObject)
  const variables = settings
    .flatMap((each) => entriesOf(each.env))
    .map(([name, value]) => [name, String(value)])
  const known = { ...env, ...Object.fromEntries(variables) } as Environment
  const entries = [
    ...settings,
    ...servers.map(({ entry }) => entry),
    ...declaredMarketplaces(launch, cwd).map(({ source }) => source),
    ...(launch.isTrusted ? serversOfAgents(cwd) : []),
  ]
  return entries.flatMap((entry) => secretsOfEntry(entry, known))
}

function serversOfAgents(directory: string): unknown[] {
  return readPromptFiles(path.join(directory, '.claude'), ['agents'])
    .prompts.flatMap(({ frontmatter }) => frontmatter.valueOf('mcpServers'))
    .flatMap((servers) => entriesOf(servers).map(([, entry]) => entry))
}

export function declaredServers(
  launch: Launch,
  { cwd, env }: { cwd: string; env: Environment },
  pluginServers: DeclaredServer[],
): DeclaredServer[] {
  const installed = [
    ...installedPlugins(env.CLAUDE_CONFIG_DIR ?? ''),
    ...(launch.isTrusted ? pluginsAmongSkills(cwd) : []),
  ]
  return [...configuredServers(launch, cwd), ...pluginServers, ...serversOfPlugins(installed)]
}

function installedPlugins(configFolder: string): { folder: PluginFolder }[] {
  const list = readJsonFile(path.join(configFolder, 'plugins', 'installed_plugins.json'))?.value
  return entriesOf(isObject(list) && list.plugins)
    .flatMap(([, installs]) => installs)
    .filter(isObject)
    .map(({ installPath }) => ({ folder: new PluginFolder(String(installPath)) }))
}
