import type { Program } from '../claude/command.js'
import { addMarketplace, installPlugin } from '../claude/subcommands.js'
import type { Config } from '../config/config.js'
import type { LoadFacts } from '../facts/load.js'

/** One at a time: each writes the same settings file. */
export async function installPlugins(
  cli: Program,
  { inputs, directory }: Config,
  log: (line: string) => void,
): Promise<LoadFacts['failedInstalls']> {
  const failed: LoadFacts['failedInstalls'] = []
  for (const name of inputs.plugin_marketplaces) {
    log(`Adding marketplace ${name}`)
    const complaint = await addMarketplace(cli, name, directory)
    if (complaint) failed.push({ kind: 'marketplace', name, complaint })
  }
  for (const name of inputs.plugins) {
    log(`Installing plugin ${name}`)
    const complaint = await installPlugin(cli, name)
    if (complaint) failed.push({ kind: 'plugin', name, complaint })
  }
  return failed
}
