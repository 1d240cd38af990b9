import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { escapeRegExp } from '../primitives/regexp.js'
import { readConfig, type Config } from './config.js'
import type { Environment } from './credentials.js'

/**
 * The same step, for a copy of the folder `from` at `to`. The copy may lack a file that an input names, which is then
 * left out. Both paths are real ones, and the workspace lies in `from`.
 */
export async function configElsewhere(
  config: Config,
  env: Environment,
  { from, to }: Record<'from' | 'to', string>,
): Promise<Config> {
  const moved = (folder: string): string => path.join(to, path.relative(from, folder))
  const [workspace, directory] = [moved(config.workspace), moved(config.directory)]
  for (const folder of [workspace, directory]) mkdirSync(folder, { recursive: true })
  const whole = new RegExp(`(?<![\\w./-])${escapeRegExp(from)}(?![\\w.-])`, 'g')
  const paths = (
    ['claude_args', 'settings', 'mcp_config', 'plugin_dirs', 'plugin_marketplaces'] as const
  ).map((name) => [name, config.raw[name]?.replace(whole, () => to)])
  const raw = { ...config.raw, ...Object.fromEntries(paths), working_directory: directory }
  return { ...(await readConfig(raw, env, workspace)), errors: [] }
}
