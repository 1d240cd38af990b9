// What the CLI makes of the packages' settings files. One process answers for all files that are sound.
import pLimit from 'p-limit'
import type { Settings } from '../../checks/facts/load.js'
import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'
import { stepsOf, type JsonDocument } from '../../project/json-file.js'
import { settingsSourceOf } from '../../project/settings-files.js'
import { classOfSetting } from '../../project/settings-keys.js'
import { mergeSettings } from '../claude/argv.js'
import type { Program } from '../claude/command.js'
import { DebugLog } from '../claude/debug-log.js'
import { probeSettings, type SettingsAnswer } from '../claude/settings-probe.js'
import type { Inspection } from './inspection.js'
import { inspectSettings } from './settings.js'

const PROCESSES_AT_ONCE = 4

/** A file has no answer where the CLI gave none. */
export async function askAboutSettings(
  cli: Program,
  documents: JsonDocument[],
): Promise<(document: JsonDocument) => SettingsAnswer | undefined> {
  const textOf = ({ value }: JsonDocument): string => JSON.stringify(harmlessPartOf(value))
  const answers = new Map<string, SettingsAnswer | undefined>()
  const limit = pLimit(PROCESSES_AT_ONCE)
  // The CLI reports an error by its position, which a merge shifts. So a faulty batch is halved until one file is left.
  const ask = async (texts: string[]): Promise<void> => {
    const all = texts.map((text) => JSON.parse(text) as unknown)
    const canMerge = texts.length === 1 || haveOneShape(all)
    const answer = canMerge
      ? await limit(() => probeSettings(cli, all.reduce(mergeSettings) as JsonObject))
      : undefined
    if (canMerge && (texts.length === 1 || !answer || isSound(answer))) {
      for (const text of texts) answers.set(text, answer)
      return
    }
    const half = Math.ceil(texts.length / 2)
    await Promise.all([texts.slice(0, half), texts.slice(half)].map(ask))
  }
  const readable = documents.filter((document) => !faultOf(document))
  // Sorting puts similar files in the same half, so fewer processes are needed to find a faulty one.
  const texts = [...new Set(readable.map(textOf))].sort()
  if (texts.length > 0) await ask(texts)
  return (document) => {
    const message = faultOf(document)
    if (!message) return answers.get(textOf(document))
    return {
      status: { effective: {}, sources: [], errors: [{ message, file: document.file, path: undefined }] },
      debug: new DebugLog('', true),
    }
  }
}

function faultOf({ text, value, syntaxError }: JsonDocument): string | undefined {
  if (!text.trim()) return undefined
  return syntaxError?.cause ?? (isObject(value) ? undefined : 'it is no JSON object')
}

/** Beside these two sections and the neutral keys, a text or an object may name a program or set a variable. A quoted `true` cannot. */
function harmlessPartOf(settings: unknown): JsonObject {
  const kept = entriesOf(settings).filter(([key, value]) => {
    if (key === 'permissions' || key === 'hooks' || classOfSetting([key]) === 'neutral') return true
    return typeof value === 'string' ? /^(true|false|\d+)$/.test(value) : !isObject(value)
  })
  return Object.fromEntries(kept)
}

/** A merge keeps the last of two values, which must not hide a fault in the first. */
function haveOneShape(values: unknown[]): boolean {
  if (values.every(Array.isArray) || values.every((value) => typeof value === 'boolean')) return true
  if (!values.every(isObject)) return new Set(values).size === 1
  const keys = new Set(values.flatMap(Object.keys))
  return [...keys].every((key) =>
    haveOneShape(values.filter((value) => key in value).map((value) => value[key])),
  )
}

/** A dropped rule needs no further question: the CLI quotes it, so its files can be found. */
function isSound({ status, debug }: SettingsAnswer): boolean {
  return (
    status.errors.length === 0 &&
    debug.droppedSettings().every(({ key, message }) => quotedRule(key, message))
  )
}

function quotedRule(key: string, message: string): string | undefined {
  return key.startsWith('permissions.') ? /"(.*)" was (skipped|ignored)/s.exec(message)?.[1] : undefined
}

export function sourceOf({ file }: JsonDocument): string {
  return `${settingsSourceOf(file ?? '')}Settings`
}

/** The fact `settings` for one file in the inspection's folder. */
export function settingsFrom(
  { status, debug }: SettingsAnswer,
  document: JsonDocument,
  inspection: Inspection,
): Settings {
  const source = sourceOf(document)
  const own = {
    effective: {},
    sources: status.sources.flatMap((each) =>
      each.source === 'projectSettings' ? { source, settings: keptOf(document, each.settings) } : [],
    ),
    errors: status.errors.map((error) => ({ ...error, file: document.file })),
  }
  const settings = inspectSettings({ ...inspection, probe: { settings: own }, debug }, own)
  if (own.errors.length > 0) return { ...settings, dropped: [] }
  const { permissions } = isObject(document.value) ? document.value : {}
  const lists = new Map(entriesOf(permissions))
  const dropped = settings.dropped.flatMap((entry) => {
    if (entry.at || entry.message === undefined) return entry
    // The CLI named its copy of the file, which holds other packages' rules too.
    const rule = quotedRule(entry.key, entry.message)
    const index = [lists.get(entry.key.replace('permissions.', ''))].flat().indexOf(rule)
    if (rule !== undefined && index === -1) return []
    const steps = [...stepsOf(entry.key), ...(rule === undefined ? [] : [index])]
    return { ...entry, at: document.placeOf(steps), path: steps }
  })
  return { ...settings, dropped }
}

/** The answer is for all packages at once, and holds the rules of all. */
function keptOf({ value }: JsonDocument, kept: JsonObject): JsonObject {
  const keptLists = new Map(entriesOf(kept.permissions))
  const lists = entriesOf(isObject(value) && value.permissions).map(([name, own]) => {
    const all = keptLists.get(name)
    return [name, Array.isArray(own) && Array.isArray(all) ? own.filter((rule) => all.includes(rule)) : all]
  })
  return { ...kept, permissions: Object.fromEntries(lists) }
}
