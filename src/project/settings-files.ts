// Where a project's settings lie.
import path from 'node:path'
import { portablePath } from '../primitives/paths.js'

/** By their names in `--setting-sources`. The later one wins. */
const FILES = { project: '.claude/settings.json', local: '.claude/settings.local.json' }

export type SettingsSource = keyof typeof FILES

export const SETTINGS_SOURCES = Object.keys(FILES) as SettingsSource[]

export function settingsPath(directory: string, source: SettingsSource = 'project'): string {
  return path.join(directory, FILES[source])
}

export function settingsPaths(directory: string, sources = SETTINGS_SOURCES): string[] {
  return sources.map((source) => settingsPath(directory, source))
}

/** Undefined for a file that is not the settings of a project or a package. */
export function settingsSourceOf(file: string): SettingsSource | undefined {
  return SETTINGS_SOURCES.find((source) => `/${portablePath(file)}`.endsWith(`/${FILES[source]}`))
}
