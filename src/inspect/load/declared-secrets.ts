import path from 'node:path'
import type { Environment } from '../../config/credentials.js'
import type { Launch } from '../../config/launch.js'
import { secretsOfEntry } from '../../config/secrets.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import type { Secret } from '../../primitives/redact/redactor.js'
import { readJsonFile } from '../../project/json-file.js'
import { PluginFolder } from '../../project/plugin.js'
import { readPromptFiles } from '../../project/prompt-files.js'
import type { DeclaredServer } from '../../project/servers.js'
import { settingsPaths } from '../../project/settings-files.js'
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
  const files = launch.projectNote ? [] : settingsPaths(cwd)
  const documents = [...files.map(readJsonFile), ...launch.settings]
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
