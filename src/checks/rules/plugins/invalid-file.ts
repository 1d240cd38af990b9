import type { Finding } from '../../../primitives/finding.js'
import { groupBy } from '../../../primitives/groups.js'
import { replaceJsonValue } from '../../../primitives/json-repairs.js'
import { code } from '../../../primitives/phrases.js'
import type { MissingPath } from '../../../project/plugin.js'
import type { PluginComplaint } from '../../facts/load.js'
import { defineRule } from '../rule.js'
import { brokenPlugin, isAboutReservedName, troubledPlugins } from './wording.js'

export const invalidPluginFile = defineRule({
  id: 'plugins/invalid-file',
  level: 'fail',
  hasRepair: true,
  doc: 'A plugin’s manifest, hooks file, `.mcp.json`, `.lsp.json` or `settings.json` is not valid or names a missing path, so the plugin or that part of it did not load. A path in the manifest starts with `./`. Correct the annotated line.',
  needs: ['plugins', 'pluginComplaints'],
  supersededBy: ['plugins/monitor', 'plugins/frontmatter', 'plugins/marketplace-invalid'],
  *check({ plugins, pluginComplaints }) {
    const troubled = troubledPlugins(plugins, pluginComplaints)
    const syntax = plugins.flatMap(({ name, state, documents }) =>
      documents.flatMap(({ syntaxError: error }) =>
        error && state !== 'switched-off'
          ? brokenPlugin(name, `it is not valid JSON (${error.cause})`, error.at)
          : [],
      ),
    )
    const paths = plugins.flatMap(({ name, state, missingPaths }) =>
      missingPaths.flatMap((path) =>
        path.isInEntry || state === 'switched-off' ? [] : wrongPath(name, path),
      ),
    )
    const seenBy = (channel: PluginComplaint['channel']): Finding[] =>
      pluginComplaints
        .filter((each) => each.channel === channel && troubled.has(each.plugin) && !isAboutReservedName(each))
        .map(({ plugin, message, at }) => brokenPlugin(plugin, message, at))
    // For each file, only the first of these sources is reported, since it knows the line best.
    const files = new Set<string | undefined>()
    for (const findings of [syntax, paths, seenBy('validator-error'), seenBy('log')]) {
      const fresh = findings.filter(({ at }) => !files.has(at?.file))
      const byLine = groupBy(fresh, (finding) => (finding.at?.line ? JSON.stringify(finding.at) : finding))
      for (const same of byLine.values()) yield* same.slice(0, 1)
      for (const { at } of findings) files.add(at?.file)
    }
  },
})

function wrongPath(plugin: string, { written, meant, isFolderOfAgents, at, path }: MissingPath): Finding {
  const names = `its manifest names ${code(written)}`
  if (isFolderOfAgents) {
    const fix =
      'List each agent’s `.md` file. For the folder `agents`, remove the field, since that folder is read by default.'
    return { ...brokenPlugin(plugin, `${names}, a folder, where \`agents\` takes files`, at), fix }
  }
  if (!meant) return brokenPlugin(plugin, `${names}, which does not exist`, at)
  return {
    ...brokenPlugin(plugin, `${names}, which Claude Code does not accept in that form`, at),
    fix: `Write ${code(meant)}.`,
    repair: replaceJsonValue(at?.file, path, written, meant),
  }
}
