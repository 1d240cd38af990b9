import path from 'node:path'
import { entriesOf, isObject, type JsonObject } from '../base/json.js'
import { code } from '../base/phrases.js'
import type { Place } from '../base/problem.js'
import type { SettingsStatus } from '../claude/probe.js'
import type { LoadFacts, SettingsFault } from '../gates/load-facts.js'
import { locate, readJsonFile, type JsonDocument } from '../repo/json-file.js'
import type { Survey } from './survey.js'

const PROJECT_FILES = { projectSettings: 'settings.json', localSettings: 'settings.local.json' }
const RULE_LISTS = ['allow', 'deny', 'ask']

export interface SettingsFile {
  document: JsonDocument
  /** What the CLI kept of it. */
  kept: JsonObject
}

/** The user's settings that the CLI has loaded. */
export function settingsFiles({ config, launch, probe }: Survey): SettingsFile[] {
  return (probe.settings?.sources ?? []).flatMap(({ source, settings: kept }) => {
    if (source === 'flagSettings') return launch.settings.map((document) => ({ document, kept }))
    const name = (PROJECT_FILES as Record<string, string | undefined>)[source]
    const document = name && readJsonFile(path.join(config.directory, '.claude', name))
    return document ? [{ document, kept }] : []
  })
}

export function inspectSettings(
  survey: Survey,
  status: SettingsStatus,
  files: SettingsFile[],
): LoadFacts['settings'] {
  // Inline settings reach the CLI through a file of ours, which means nothing to the user.
  const placeIn = (file: string | undefined, at?: string): Place | undefined =>
    file === undefined || file.startsWith(survey.cli.cwd)
      ? undefined
      : locate(path.resolve(survey.config.directory, file), at)

  const ignored = status.errors.map(({ file, path: at, message }): SettingsFault => ({
    kind: 'ignored-file',
    cause: at ? `${code(at)}: ${message}` : (readJsonFile(file ?? '')?.syntaxError?.cause ?? message),
    at: placeIn(file, at),
  }))
  const logged = survey.debug
    .droppedSettings()
    .filter(({ file }) => !status.errors.some((error) => error.file === file))
  const dropped = logged.map(({ file, path: at, message }) =>
    droppedEntry(at, message.replace(/ Valid events: .*/s, ''), placeIn(file, at)),
  )
  // Older CLIs log nothing, but their loaded settings show what is gone.
  return {
    filesLoaded: files.length,
    faults: [...ignored, ...(dropped.length > 0 ? dropped : files.flatMap(lostEntries))],
  }
}

function droppedEntry(key: string, cause: string, at: Place | undefined): SettingsFault {
  return { kind: key.startsWith('permissions.allow') ? 'dropped-allow-rule' : 'dropped-entry', cause, at }
}

function lostEntries({ document, kept }: SettingsFile): SettingsFault[] {
  const written = isObject(document.value) ? document.value : {}
  const rulesOf = (settings: JsonObject, list: string): unknown[] =>
    isObject(settings.permissions) ? [settings.permissions[list] ?? []].flat() : []
  const rules = RULE_LISTS.flatMap((list) =>
    rulesOf(written, list).flatMap((rule, index) => {
      if (rulesOf(kept, list).includes(rule)) return []
      const cause = `the rule ${code(String(rule))} is not valid`
      return droppedEntry(`permissions.${list}`, cause, document.placeOf(['permissions', list, index]))
    }),
  )
  const keptEvents = entriesOf(kept.hooks).map(([event]) => event)
  const events = entriesOf(written.hooks).filter(
    ([event, matchers]) => !keptEvents.includes(event) && String(matchers) !== '',
  )
  const hooks = events.map(([event]) =>
    droppedEntry('hooks', `${code(event)} is not a hook event`, document.placeOf(['hooks', event])),
  )
  return [...rules, ...hooks]
}
