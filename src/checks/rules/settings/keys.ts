// Misspelt and misplaced keys, which the CLI silently ignores. A key that resembles no known one may be a newer CLI's.
import type { Finding } from '../../../primitives/finding.js'
import { moveJsonKey } from '../../../primitives/json-repairs.js'
import { entriesOf, isObject } from '../../../primitives/json.js'
import { code, nearest } from '../../../primitives/phrases.js'
import type { Repair } from '../../../primitives/repair.js'
import { eventMeantBy } from '../../../project/hook-events.js'
import type { Settings } from '../../facts/load.js'

/** The keys of `permissions` that can only take something away. */
const RESTRICTING = ['deny', 'ask', 'disableBypassPermissionsMode', 'disableAutoMode']

interface MisplacedKey {
  steps: string[]
  meant: string
  value: unknown
}

const LISTS = ['allow', 'deny', 'ask']
// prettier-ignore
const SYNONYMS: Record<string, string> = {
  denied: 'deny', denylist: 'deny', disallow: 'deny', disallowed: 'deny', block: 'deny', blocked: 'deny', disallowedtools: 'deny', deniedtools: 'deny',
  allowed: 'allow', allowlist: 'allow', allowedtools: 'allow',
}

export function* keyFindings(settings: Settings, isGuard: boolean): Generator<Finding> {
  for (const { document } of settings.files) {
    for (const mistake of misplacedKeysIn(document.value)) {
      const { steps, meant, value } = mistake
      if (onlyAllows(mistake) === isGuard) continue
      const subject = steps.join('.')
      yield {
        subject,
        mistakes: entriesUnder(value),
        title: `The setting ${code(subject)} has no effect`,
        cause: 'Claude Code has no such key',
        fix: `Write it as ${code(meant)}.`,
        at: document.placeOf(steps),
        repair: isGuard ? repairOf(mistake, document.file) : undefined,
      }
    }
  }
}

/** Each rule or hook under a key that is not read. */
function entriesUnder(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((entry) => JSON.stringify(entry))
  return entriesOf(value).flatMap(([, inner]) => entriesUnder(inner))
}

function onlyAllows({ meant, value }: MisplacedKey): boolean {
  if (meant !== 'permissions') return meant === 'permissions.allow'
  const isHarmless = ([key, inner]: [string, unknown]): boolean =>
    listMeantBy(key) === 'allow' ||
    key === 'additionalDirectories' ||
    (Array.isArray(inner) && inner.length === 0)
  return entriesOf(value).every(isHarmless)
}

function repairOf({ steps, meant, value }: MisplacedKey, file: string | undefined): Repair | undefined {
  const keys = meant === 'permissions' ? entriesOf(value).map(([key]) => key) : []
  const restricts = (key: string): boolean => RESTRICTING.includes(listMeantBy(key) ?? key)
  if (keys.every(restricts)) return moveJsonKey(file, steps, meant.split('.'))
  // What grants stays behind. Each pass moves one key.
  const key = keys.find(restricts)
  return key === undefined ? undefined : moveJsonKey(file, [...steps, key], [meant, key])
}

export function* misplacedKeysIn(settings: unknown): Generator<MisplacedKey> {
  for (const [key, value] of entriesOf(settings)) {
    if (key === 'disableBypassPermissionsMode' && value === 'disable')
      yield { steps: [key], meant: `permissions.${key}`, value }
    // An empty one loses nothing, and text under such a key is a comment.
    if (!isFilled(value)) continue
    const section = isObject(value)
      ? nearest(key, ['permissions', 'hooks'], key.length > 6 ? 2 : 1)
      : undefined
    const list = Array.isArray(value) ? listMeantBy(key) : undefined
    if (section && section !== key && /^[a-z]+$/i.test(key.trim()))
      yield { steps: [key], meant: section, value }
    else if (list) yield { steps: [key], meant: `permissions.${list}`, value }
    else if (eventMeantBy(key) === key) yield { steps: [key], meant: `hooks.${key}`, value }
    if (key === 'hooks' && isObject(value))
      for (const [event, groups] of entriesOf(value.hooks))
        yield { steps: [key, key, event], meant: `hooks.${event}`, value: groups }
    if (key !== 'permissions') continue
    for (const [inner, rules] of entriesOf(value)) {
      const meant =
        Array.isArray(rules) && isFilled(rules) && !LISTS.includes(inner) ? listMeantBy(inner) : undefined
      if (meant) yield { steps: [key, inner], meant: `permissions.${meant}`, value: rules }
      if (inner === 'hooks' && isFilled(rules)) yield { steps: [key, inner], meant: 'hooks', value: rules }
    }
  }
}

function listMeantBy(key: string): string | undefined {
  if (!/^[a-z][\w -]*$/i.test(key)) return undefined
  const plain = key.toLowerCase().replace(/[^a-z]/g, '')
  const isScrambled = (list: string): boolean => [...list].sort().join() === [...plain].sort().join()
  return (
    new Map(Object.entries(SYNONYMS)).get(plain) ??
    LISTS.find(isScrambled) ??
    nearest(plain, ['allow', 'deny'], 1)
  )
}

function isFilled(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0
}
