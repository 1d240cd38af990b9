// Started in a package, the CLI reads the root's `CLAUDE.md` but not its settings, and says nothing.
import path from 'node:path'
import type { Settings } from '../../checks/facts/load.js'
import type { SettingsAbove } from '../../checks/facts/packages.js'
import { loadsProject } from '../../config/launch.js'
import { outermostOf } from '../../project/folders.js'
import { gitRootOf } from '../../project/git-root.js'
import { decidesCalls } from '../../project/hook-events.js'
import { hooksOfSettings } from '../../project/hooks.js'
import { readJsonFile, type JsonDocument } from '../../project/json-file.js'
import { rulesOf } from '../../project/permission-rule.js'
import { settingsPath } from '../../project/settings-files.js'
import type { Inspection } from './inspection.js'

export function settingsAbove(
  { config, launch, env }: Inspection,
  { files, guards }: Settings,
): SettingsAbove[] {
  if (!loadsProject(launch)) return []
  const { directory, workspace } = config
  const root = gitRootOf(directory) ?? outermostOf({ workspace, directory })
  const loadedRules = new Set(guards.map(({ rule }) => rule))
  const loadedHooks = new Set(files.flatMap(({ document }) => guardingHooks(document)))
  const above: SettingsAbove[] = []
  for (let folder = directory; folder !== root;) {
    folder = path.dirname(folder)
    const file = settingsPath(folder)
    // In a home folder it is the user's own, which applies everywhere.
    const document = folder === env.HOME ? undefined : readJsonFile(file)
    if (!document || launch.settings.some((given) => given.file === file)) continue
    const rules = ['deny', 'ask']
      .flatMap((list) => rulesOf(document.value, list))
      .filter((rule) => !loadedRules.has(rule))
    const hooks = guardingHooks(document).filter((hook) => !loadedHooks.has(hook)).length
    const at = document.placeOf([rules.length > 0 ? 'permissions' : 'hooks']) ?? { file }
    if (rules.length + hooks > 0) above.push({ rules, hooks, at })
  }
  return above
}

/** A package's copy of a hook reaches the same script by another path, so only the script's name counts. */
function guardingHooks(document: JsonDocument): string[] {
  return hooksOfSettings(document)
    .filter(({ event }) => decidesCalls(event))
    .map(({ event, matcher, command }) => JSON.stringify([event, matcher, command?.replace(/\S*\/|"/g, '')]))
}
