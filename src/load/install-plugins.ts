import type { Program } from '../claude/command.js'
import { addMarketplace, installPlugin } from '../claude/subcommands.js'
import type { Config } from '../config/config.js'
import type { PluginFault } from '../gates/load-facts.js'

/** One at a time: each writes the same settings file. */
export async function installPlugins(
  cli: Program,
  { inputs, directory }: Config,
  log: (line: string) => void,
): Promise<PluginFault[]> {
  const faults: PluginFault[] = []
  for (const source of inputs.plugin_marketplaces) {
    log(`Adding marketplace ${source}`)
    const cause = await addMarketplace(cli, source, directory)
    if (cause) faults.push({ plugin: source, kind: 'marketplace', cause })
  }
  if (faults.length > 0) return faults
  for (const plugin of inputs.plugins) {
    log(`Installing plugin ${plugin}`)
    const cause = await installPlugin(cli, plugin)
    if (cause) faults.push({ plugin, kind: 'install', cause })
  }
  return faults
}
