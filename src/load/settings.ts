import path from 'node:path'
import type { Place } from '../base/finding.js'
import { entriesOf, isObject } from '../base/json.js'
import type { SettingsStatus } from '../claude/probe.js'
import type { Launch } from '../config/launch.js'
import type { LoadFacts, Settings, SettingsFile } from '../facts/load.js'
import { namesIn } from '../repo/folders.js'
import { locate, readJsonFile } from '../repo/json-file.js'
import type { Inspection } from './inspection.js'

const PROJECT_FILES = { projectSettings: 'settings.json', localSettings: 'settings.local.json' }

/** The user's settings that the CLI has loaded. */
export function settingsFiles({
  config,
  launch,
  probe,
}: Pick<Inspection, 'config' | 'launch' | 'probe'>): SettingsFile[] {
  return (probe.settings?.sources ?? []).flatMap(({ source, settings: kept }) => {
    if (source === 'flagSettings') return launch.settings.map((document) => ({ document, kept }))
    const name = (PROJECT_FILES as Record<string, string | undefined>)[source]
    const document = name && readJsonFile(path.join(config.directory, '.claude', name))
    return document ? [{ document, kept }] : []
  })
}

export function inspectSettings(inspection: Inspection, status: SettingsStatus): Settings {
  const { cli, config, debug, launch } = inspection
  const files = settingsFiles(inspection)
  // Inline settings reach the CLI through a file of ours, which means nothing to the user.
  const placeIn = (file: string | undefined, key?: string): Place | undefined =>
    file === undefined || file.startsWith(cli.cwd)
      ? undefined
      : locate(path.resolve(config.directory, file), key)

  const logged = debug
    .droppedSettings()
    .filter(({ file }) => !status.errors.some((error) => error.file === file))
    .map(({ file, key, message }) => {
      // The CLI names only the list, and quotes the entry.
      const entry = /"(.*)" was (skipped|ignored)/s.exec(message)?.[1]
      const index = rulesOf(readJsonFile(file)?.value, key.replace('permissions.', '')).indexOf(entry ?? '')
      return {
        key,
        entry,
        message: message.replace(/ Valid events: .*/s, ''),
        at: placeIn(file, index === -1 ? key : `${key}.${index}`),
      }
    })
  return {
    files,
    ignored: status.errors.map(({ file, path: key, message }) => ({
      key: key || undefined,
      message: key ? message : (readJsonFile(file ?? '')?.syntaxError?.cause ?? message),
      at: placeIn(file, key),
    })),
    // Older CLIs log nothing, but their loaded settings show what is gone.
    dropped: logged.length > 0 ? logged : files.flatMap(lostEntries),
    guards: [
      ...['deny', 'ask'].flatMap((list) => files.flatMap((file) => keptRules(file, list))),
      ...flagRules(launch, /^--disallowed/).map((rule) => ({ list: 'deny', rule })),
    ],
    unknownToolRules: debug.rulesWithUnknownTool(),
    unmatchedPathRules: debug.rulesWithUnmatchedPath(),
    bracedRules: debug.rulesWithBraces(),
    projectEntries: namesIn(config.directory),
  }
}

/** Only stderr says that the CLI left the project's allow rules out. Those that the step grants itself are no loss. */
export function untrustedRules(
  stderr: string,
  launch: Launch,
  files: SettingsFile[],
): LoadFacts['untrustedRules'] {
  const named = [
    ...stderr.matchAll(/permissions\.allow entr\w+ from (.+?): this workspace has not been trusted/g),
  ]
    .map(([, name]) => name)
    .join()
  const isUntrusted = ({ document }: SettingsFile): boolean =>
    !launch.settings.includes(document) && named.includes(path.basename(document.file ?? '?'))
  const granted = [
    ...flagRules(launch, /^--allowed/),
    ...files.filter((file) => !isUntrusted(file)).flatMap((file) => rulesOf(file.document.value, 'allow')),
  ]
  if (launch.args.rest.some((word) => /^--dangerously-skip-permissions|bypassPermissions$/.test(word)))
    return []
  return files
    .filter(isUntrusted)
    .flatMap(({ document }) =>
      rulesOf(document.value, 'allow').flatMap((rule, index) =>
        granted.includes(rule) || granted.includes(rule.split('(')[0] ?? '')
          ? []
          : { rule, at: document.placeOf(['permissions', 'allow', index]) },
      ),
    )
}

function flagRules({ args: { rest } }: Launch, flag: RegExp): string[] {
  let isInFlag = false
  return rest.flatMap((word) => {
    if (word.startsWith('-')) isInFlag = flag.test(word)
    return isInFlag && !word.startsWith('-') ? (word.match(/[^\s,(]+(\(.*?\)(?=[\s,]|$))?/g) ?? []) : []
  })
}

function rulesOf(settings: unknown, list: string): string[] {
  return isObject(settings) && isObject(settings.permissions)
    ? [settings.permissions[list] ?? []].flat().map(String)
    : []
}

function writtenRules({ document }: SettingsFile, list: string): Settings['guards'] {
  return rulesOf(document.value, list).map((rule, index) => ({
    list,
    rule,
    at: document.placeOf(['permissions', list, index]),
  }))
}

function keptRules(file: SettingsFile, list: string): Settings['guards'] {
  return writtenRules(file, list).filter(({ rule }) => rulesOf(file.kept, list).includes(rule))
}

function lostEntries(file: SettingsFile): Settings['dropped'] {
  const { document, kept } = file
  const rules = ['allow', 'deny', 'ask']
    .flatMap((list) => writtenRules(file, list))
    .filter(({ list, rule }) => !rulesOf(kept, list).includes(rule))
  const keptEvents = entriesOf(kept.hooks).map(([event]) => event)
  const events = entriesOf(isObject(document.value) && document.value.hooks).filter(
    ([event, groups]) => !keptEvents.includes(event) && String(groups) !== '',
  )
  return [
    ...rules.map(({ list, rule, at }) => ({ key: `permissions.${list}`, entry: rule, at })),
    ...events.map(([event]) => ({ key: 'hooks', entry: event, at: document.placeOf(['hooks', event]) })),
  ]
}
