import type { Finding } from '../../base/finding.js'
import { groupBy } from '../../base/groups.js'
import { code } from '../../base/phrases.js'
import type { PluginComplaint } from '../../facts/load.js'
import { defineRule } from '../rule.js'
import { brokenPlugin, isAboutReservedName, troubledPlugins } from './wording.js'

export const invalidPluginFile = defineRule({
  id: 'plugins/invalid-file',
  level: 'fail',
  doc: 'A plugin’s manifest, hooks file, `.mcp.json`, `.lsp.json` or `settings.json` is not valid or names a missing path, so the plugin or that part of it did not load. Correct the annotated line.',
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
      missingPaths.flatMap(({ written, isInEntry, at }) =>
        isInEntry || state === 'switched-off'
          ? []
          : brokenPlugin(name, `its manifest names ${code(written)}, which does not exist`, at),
      ),
    )
    const seenBy = (channel: PluginComplaint['channel']): Finding[] =>
      pluginComplaints
        .filter((each) => each.channel === channel && troubled.has(each.plugin) && !isAboutReservedName(each))
        .map(({ plugin, message, at }) => brokenPlugin(plugin, message, at))
    // Of the complaints about one file, the one that knows the line best speaks.
    const files = new Set<string | undefined>()
    for (const findings of [syntax, paths, seenBy('validator-error'), seenBy('log')]) {
      const fresh = findings.filter(({ at }) => !files.has(at?.file))
      const byLine = groupBy(fresh, (finding) => (finding.at?.line ? JSON.stringify(finding.at) : finding))
      for (const same of byLine.values()) yield* same.slice(0, 1)
      for (const { at } of findings) files.add(at?.file)
    }
  },
})
