// Keys that the CLI keeps without a word, though they were meant as another. Any other may be a newer CLI's.
import type { Finding } from '../../base/finding.js'
import { entriesOf, isObject } from '../../base/json.js'
import { code, nearest } from '../../base/phrases.js'
import type { Settings } from '../../facts/load.js'
import { TOOL_EVENTS } from '../hooks/matchers.js'

interface Slip {
  steps: string[]
  meant: string
}

const LISTS = ['allow', 'deny', 'ask']
// prettier-ignore
const SYNONYMS: Record<string, string> = {
  denied: 'deny', denylist: 'deny', disallow: 'deny', disallowed: 'deny', block: 'deny', blocked: 'deny', disallowedtools: 'deny', deniedtools: 'deny',
  allowed: 'allow', allowlist: 'allow', allowedtools: 'allow',
}
const EVENTS = [
  ...TOOL_EVENTS,
  'SessionStart',
  'SessionEnd',
  'Stop',
  'SubagentStop',
  'UserPromptSubmit',
  'PreCompact',
  'Notification',
]

export function* keyFindings({ files }: Settings, isGuard: boolean): Generator<Finding> {
  for (const { document } of files) {
    for (const { steps, meant } of slipsIn(document.value)) {
      if ((meant !== 'permissions.allow') !== isGuard) continue
      const subject = steps.join('.')
      yield {
        subject,
        title: `The setting ${code(subject)} has no effect`,
        cause: 'Claude Code has no such key',
        fix: `Write it as ${code(meant)}.`,
        at: document.placeOf(steps),
      }
    }
  }
}

function* slipsIn(settings: unknown): Generator<Slip> {
  for (const [key, value] of entriesOf(settings)) {
    // An empty one loses nothing, and text under such a key is a comment.
    if (!isFilled(value)) continue
    const section = isObject(value)
      ? nearest(key, ['permissions', 'hooks'], key.length > 6 ? 2 : 1)
      : undefined
    const list = Array.isArray(value) ? listMeantBy(key) : undefined
    if (section && section !== key && /^[a-z]+$/i.test(key.trim())) yield { steps: [key], meant: section }
    else if (list) yield { steps: [key], meant: `permissions.${list}` }
    else if (EVENTS.includes(key)) yield { steps: [key], meant: `hooks.${key}` }
    if (key !== 'permissions') continue
    for (const [inner, rules] of entriesOf(value)) {
      const meant =
        Array.isArray(rules) && isFilled(rules) && !LISTS.includes(inner) ? listMeantBy(inner) : undefined
      if (meant) yield { steps: [key, inner], meant: `permissions.${meant}` }
      if (inner === 'hooks' && isFilled(rules)) yield { steps: [key, inner], meant: 'hooks' }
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
