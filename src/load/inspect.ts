import type { LoadFacts } from '../gates/load-facts.js'
import { hooksIn } from '../repo/hooks.js'
import { findBrokenScripts } from '../repo/scripts.js'
import type { DeclaredServer } from '../repo/servers.js'
import type { PluginAudit } from './plugins.js'
import { inspectServers, serversOfPlugins } from './servers.js'
import { inspectSettings, settingsFiles } from './settings.js'
import type { Survey } from './survey.js'

/** Compares what was declared with what loaded. */
export async function inspectLoad(
  survey: Survey,
  audit: PluginAudit,
  onServers: (servers: DeclaredServer[]) => void,
): Promise<LoadFacts> {
  const { probe, config } = survey
  const plugins = await audit.finish(survey)
  const pluginServers = serversOfPlugins(plugins.loaded, plugins.faults)
  onServers(pluginServers)

  const files = settingsFiles(survey)
  const settingsHooks = probe.settings?.effective.disableAllHooks
    ? []
    : files.flatMap(({ document }) => hooksIn({ document, path: [], value: document.value }))
  const pluginHooks = plugins.loaded.flatMap(({ folder }) => folder.hooks().flatMap(hooksIn))
  const startHooks = [...settingsHooks, ...pluginHooks].filter(({ event }) => event === 'SessionStart')
  const laterHooks = settingsHooks.filter((hook) => !startHooks.includes(hook))

  const checks = {
    'validate plugins (`plugin validate --json`)': plugins.wasValidated,
    'say why an MCP server failed (`mcp_status`)': probe.servers,
    'say which settings it ignores (`get_settings`)': probe.settings,
    'log what it could not load (`--debug-file`)': survey.debug.isComplete,
    'report its cost while it runs (`get_usage`)': probe.usage ?? config.inputs.mode === 'check',
  }
  return {
    pluginFaults: plugins.faults,
    pluginScripts: plugins.scripts,
    ...(await inspectServers(survey, plugins.loaded, pluginServers)),
    settings: probe.settings && inspectSettings(survey, probe.settings, files),
    settingsScripts: await findBrokenScripts(laterHooks, config.directory, 'CLAUDE_PROJECT_DIR'),
    startHooks: startHooks.map(({ command, place }) => ({ command, at: place() })),
    unchecked: Object.entries(checks).flatMap(([check, wasMade]) => (wasMade ? [] : [check])),
  }
}
