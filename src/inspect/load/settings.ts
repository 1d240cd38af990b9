import path from 'node:path'
import type { LoadFacts, Settings, SettingsFile } from '../../checks/facts/load.js'
import type { Launch } from '../../config/launch.js'
import type { Place } from '../../primitives/finding.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import { openCheckout, type Checkout } from '../../project/checkout.js'
import { namesIn } from '../../project/folders.js'
import { readJsonFile, stepsOf, type JsonPath } from '../../project/json-file.js'
import { parseRule, rulesOf, splitRules } from '../../project/permission-rule.js'
import { SETTINGS_SOURCES, settingsPath } from '../../project/settings-files.js'
import type { SettingsStatus } from '../claude/probe.js'
import type { Inspection } from './inspection.js'

/** The settings of the project and of the input that the CLI has loaded. */
export function settingsFiles({
  config,
  launch,
  probe,
}: Pick<Inspection, 'config' | 'launch' | 'probe'>): SettingsFile[] {
  return (probe.settings?.sources ?? []).flatMap(({ source, settings: kept }) => {
    if (source === 'flagSettings') return launch.settings.map((document) => ({ document, kept }))
    const name = SETTINGS_SOURCES.find((each) => source === `${each}Settings`)
    const document = name && readJsonFile(settingsPath(config.directory, name))
    return document ? [{ document, kept }] : []
  })
}

export function inspectSettings(inspection: Inspection, status: SettingsStatus): Settings {
  const { cli, config, debug, launch } = inspection
  const files = settingsFiles(inspection)
  const checkout = openCheckout(config.workspace, config.directory)
  // One file can have thousands of complaints.
  const documentOf = memoized((file: string) => readJsonFile(path.resolve(config.directory, file)))
  const positionsIn = memoized((file: string) =>
    memoized(
      (list: string) => new Map(rulesOf(documentOf(file)?.value, list).map((rule, index) => [rule, index])),
    ),
  )
  const placeIn = (file: string | undefined, steps: JsonPath): Place | undefined => {
    // Inline settings reach the CLI through a file of ours, which means nothing to the user.
    if (file === undefined || file.startsWith(cli.cwd)) return undefined
    const document = documentOf(file)
    return (
      document?.syntaxError?.at ?? document?.placeOf(steps) ?? { file: path.resolve(config.directory, file) }
    )
  }

  const ignoredFiles = new Set(status.errors.map(({ file }) => file))
  const skipped = debug.droppedSettings()
  const logged = skipped
    .filter(({ file }) => !ignoredFiles.has(file))
    .map(({ file, key, message }) => {
      // The CLI names only the list, and quotes the entry.
      const entry = /"(.*)" was (skipped|ignored)/s.exec(message)?.[1]
      const index = positionsIn(file)(key.replace('permissions.', '')).get(entry ?? '')
      const steps = [...stepsOf(key), ...(index === undefined ? [] : [index])]
      return {
        key,
        entry,
        message: message.replace(/ Valid events: .*/s, ''),
        at: placeIn(file, steps),
        path: steps,
      }
    })
  const guards = [
    ...['deny', 'ask'].flatMap((list) => files.flatMap((file) => writtenRules(file, list, true))),
    ...flagRules(launch, /^--disallowed/).map((rule) => ({ list: 'deny', rule })),
  ]
  return {
    files,
    ignored: status.errors.map(({ file, path: key, message }) => ({
      key: key || undefined,
      message: key || !file ? message : (documentOf(file)?.syntaxError?.cause ?? message),
      at: placeIn(file, stepsOf(key)),
      document: file ? documentOf(file) : undefined,
    })),
    // Older CLIs log nothing, but their loaded settings show what is gone.
    dropped: [
      ...(logged.length > 0 ? logged : files.flatMap(lostEntries)),
      ...debug.droppedFlagRules().map(({ rule, message }) => ({
        key: 'permissions.allow',
        entry: rule,
        message: `\`--allowedTools\`: ${message}`,
      })),
    ],
    guards,
    unknownToolRules: debug.rules('unknownToolRule'),
    unmatchedPathRules: debug.rules('unmatchedPathRule'),
    bracedRules: debug.rules('bracedRule'),
    projectPathRules: rulesForProjectPaths(
      guards.map(({ rule }) => rule),
      checkout,
    ),
  }
}

function rulesForProjectPaths(rules: string[], { directory, isGenerated }: Checkout): string[] {
  const entries = namesIn(directory)
  const isIgnored = memoized((folder: string) => isGenerated(path.join(directory, folder, 'file')))
  return rules.filter((rule) => {
    const [, folder, top = ''] = /^\/(([^/*]+)\/(?:[^/*]+\/)?)/.exec(parseRule(rule).pattern ?? '') ?? []
    return folder !== undefined && (entries.includes(top) || isIgnored(folder))
  })
}

function memoized<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>()
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key) as Value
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
  const granted = new Set([
    ...flagRules(launch, /^--allowed/),
    ...files.filter((file) => !isUntrusted(file)).flatMap((file) => rulesOf(file.document.value, 'allow')),
  ])
  if (launch.args.rest.some((word) => /^--dangerously-skip-permissions|bypassPermissions$/.test(word)))
    return []
  return files
    .filter(isUntrusted)
    .flatMap(({ document }) =>
      rulesOf(document.value, 'allow').flatMap((rule, index) =>
        granted.has(rule) || granted.has(parseRule(rule).tool)
          ? []
          : { rule, at: document.placeOf(['permissions', 'allow', index]) },
      ),
    )
}

function flagRules({ args: { rest } }: Launch, flag: RegExp): string[] {
  let isInFlag = false
  return rest.flatMap((word) => {
    if (word.startsWith('-')) isInFlag = flag.test(word)
    return isInFlag && !word.startsWith('-') ? splitRules(word) : []
  })
}

/** The rules of a list that the CLI kept, or those that it did not. */
function writtenRules({ document, kept }: SettingsFile, list: string, wereKept: boolean): Settings['guards'] {
  const keptRules = new Set(rulesOf(kept, list))
  return rulesOf(document.value, list).flatMap((rule, index) => {
    const steps = ['permissions', list, index]
    return keptRules.has(rule) === wereKept ? { list, rule, at: document.placeOf(steps), path: steps } : []
  })
}

function lostEntries(file: SettingsFile): Settings['dropped'] {
  const { document, kept } = file
  const rules = ['allow', 'deny', 'ask'].flatMap((list) => writtenRules(file, list, false))
  const keptEvents = entriesOf(kept.hooks).map(([event]) => event)
  const events = entriesOf(isObject(document.value) && document.value.hooks).filter(
    ([event, groups]) => !keptEvents.includes(event) && String(groups) !== '',
  )
  return [
    ...rules.map(({ list, rule, ...place }) => ({ key: `permissions.${list}`, entry: rule, ...place })),
    ...events.map(([event]) => ({
      key: 'hooks',
      entry: event,
      at: document.placeOf(['hooks', event]),
      path: ['hooks', event],
    })),
  ]
}
