import type { Finding } from '../../../primitives/finding.js'
import { code, didYouMean } from '../../../primitives/phrases.js'
import { parsePluginId } from '../../../project/plugin-id.js'
import type { Obstacle } from '../../facts/installs.js'
import { defineRule } from '../rule.js'

export const enabledNotInstalled = defineRule({
  id: 'plugins/enabled-not-installed',
  level: 'fail',
  doc: '`enabledPlugins` names a plugin that is not installed. `run` needs it: set `trust_workspace`, or add it to `plugins`. `check` fails only where nobody would get it: nothing declares its marketplace, that folder is gone, or it has no such entry.',
  needs: ['absentPlugins'],
  explainedBy: ['plugins/marketplace-not-added'],
  supersededBy: ['plugins/install-failed'],
  *check({ absentPlugins, failedInstalls = [] }) {
    const sources = failedInstalls.flatMap(({ kind, name, declared }) =>
      kind === 'marketplace' && !declared ? name : [],
    )
    for (const { id, isInput, obstacle, at } of absentPlugins) {
      if (isInput) continue
      const { name, marketplace } = parsePluginId(id)
      yield {
        subject: id,
        title: `Plugin ${code(id)} is enabled but not installed`,
        ...adviceFor(obstacle, name, marketplace),
        at,
        // A source in `plugin_marketplaces` that failed never told its name, so it may be this one.
        relatedSubjects: [id, marketplace, ...sources],
      }
    }
  },
})

/** Plugins that are absent for one reason get the same words, so that the advice is shown once. */
function adviceFor(
  obstacle: Obstacle | undefined,
  name: string,
  marketplace: string,
): Pick<Finding, 'cause' | 'fix'> {
  if (!marketplace)
    return { cause: 'it names no marketplace', fix: 'Write each plugin as `name@marketplace`.' }
  switch (obstacle?.kind) {
    case 'undeclared':
      return {
        cause: `nothing declares the marketplace ${code(marketplace)}`,
        fix: `Declare the marketplace under \`extraKnownMarketplaces\` in the settings, or add it to \`plugin_marketplaces\`.${didYouMean(
          marketplace,
          obstacle.known.filter((known) => known !== marketplace),
        )}`,
      }
    case 'gone':
      return {
        cause: `its marketplace’s file ${code(obstacle.file)} is not there`,
        fix: 'Correct the marketplace’s `path` under `extraKnownMarketplaces`. It starts at the repository’s root.',
      }
    case 'renamed':
      return {
        cause: `its marketplace calls itself ${code(obstacle.name)}, and Claude Code goes by that name`,
        fix: `Write ${code(`@${obstacle.name}`)} in \`enabledPlugins\`.`,
      }
    case 'unlisted':
      return {
        cause: `the marketplace ${code(marketplace)} has no such entry`,
        fix: `Correct the name in \`enabledPlugins\`, or remove it.${didYouMean(name, obstacle.listed)}`,
      }
    case undefined:
      return {
        fix: 'Set `trust_workspace: true`, which installs what the settings enable. Or name each plugin in `plugins` and its marketplace in `plugin_marketplaces`, or set it to `false` in `enabledPlugins`.',
      }
  }
}
