import { code, didYouMean } from '../base/phrases.js'
import type { LoadedPlugin } from '../stream/event.js'
import { scriptProblem } from './broken-script.js'
import { eachLoad, fail, skip, warn, type Finding, type Gate } from './gate.js'
import type { PluginFault } from './load-facts.js'

// prettier-ignore
const WORDING: Record<PluginFault['kind'], [title: string, fix: string]> = {
  marketplace: ['Marketplace % could not be added', 'Give `plugin_marketplaces` a git URL, or a folder that has `.claude-plugin/marketplace.json`.'],
  install: ['Plugin % could not be installed', 'Write it as `name@marketplace`, and add that marketplace to `plugin_marketplaces`.'],
  'no-folder': ['Plugin folder % does not exist', 'Check out the repository first, and give `plugin_dirs` one path a line, from `working_directory`.'],
  empty: ['Folder % holds no plugin', 'Point `plugin_dirs` at the folder that has `.claude-plugin/plugin.json`.'],
  'no-manifest': ['Plugin % was passed over', 'In a folder of plugins, each needs `.claude-plugin/plugin.json`. Add it, or list the plugins one by one.'],
  'off-by-default': ['Plugin % is off by default', 'Switch it on in `settings`: `{"enabledPlugins": {"<name>@inline": true}}`.'],
  'not-installed': ['Plugin % is enabled but not installed', 'Add it to `plugins` and its marketplace to `plugin_marketplaces`, or set it to `false` in `enabledPlugins`.'],
  absent: ['Plugin % did not load', 'Load it with `claude --debug` to see why.'],
  component: ['Plugin % is broken', 'Correct what the message names. `claude plugin validate <folder>` checks most files on your machine.'],
  advice: ['Plugin % has a validator warning', 'Correct it; `claude plugin validate <folder>` shows the same warning.'],
}

export const plugins: Gate = {
  id: 'plugins',
  title: 'Plugins',
  phase: 'load',
  judge: eachLoad((init, _, { load, policy }) => {
    const faults =
      load?.pluginFaults ??
      init.pluginErrors.map(({ plugin, path, message }): PluginFault => ({
        plugin: path ?? plugin,
        kind: 'component',
        cause: message,
      }))
    if (!init.plugins && faults.length === 0) return skip('this CLI does not report plugins')
    const loaded = init.plugins ?? []
    const scripts = (load?.pluginScripts ?? []).map((script) =>
      (script.isCertain ? fail : warn)(
        scriptProblem(script, `Plugin ${code(script.plugin)} has a script that cannot run`),
      ),
    )
    const isExplained = (name: string): boolean =>
      faults.some(({ plugin, kind }) => kind !== 'advice' && plugin.split('@')[0] === name)
    const missing = policy.requiredPlugins.filter(
      (name) => !loaded.some((plugin) => isNamed(plugin, name)) && !isExplained(name),
    )
    return {
      findings: [...faults.map(fromFault), ...scripts, ...missing.map((name) => required(name, loaded))],
      note: loaded.length > 0 ? `${loaded.length} loaded` : 'none loaded',
    }
  }),
}

function isNamed({ name, id }: LoadedPlugin, wanted: string): boolean {
  return [name, id].some((each) => each?.toLowerCase() === wanted.toLowerCase())
}

function fromFault({ plugin, kind, cause, at }: PluginFault): Finding {
  const [title, fix] = WORDING[kind]
  return (kind === 'advice' ? warn : fail)({ title: title.replace('%', () => code(plugin)), cause, fix, at })
}

function required(name: string, loaded: LoadedPlugin[]): Finding {
  const hint = didYouMean(
    name,
    loaded.map((plugin) => plugin.name),
  )
  return fail({
    title: `Required plugin ${code(name)} is not loaded`,
    fix: `Add it to \`plugin_dirs\` or \`plugins\`, or correct \`required_plugins\`.${hint}`,
  })
}
