import path from 'node:path'
import { entriesOf, isObject } from '../../primitives/json.js'
import type { JsonDocument } from '../../project/json-file.js'

const FROM_SETTINGS_FILE = /^(Read|Edit)\(\/(?!\/)/

/**
 * In a `--settings` file, a rule's path with one leading slash starts at the file's own folder. This gives the
 * settings with such paths made absolute, so that they mean the same in a copy that is kept elsewhere.
 */
export function withAnchoredRules({ value, file }: JsonDocument): unknown {
  if (!file || !isObject(value) || !isObject(value.permissions)) return value
  const folder = path
    .dirname(file)
    .replaceAll(path.sep, '/')
    .replace(/^([a-z]):/i, (_, drive: string) => `/${drive.toLowerCase()}`)
    .replace(/[[\]*?]/g, '\\$&')
  const anchored = (rule: unknown): unknown =>
    typeof rule === 'string' ? rule.replace(FROM_SETTINGS_FILE, (start) => `${start}${folder}/`) : rule
  const lists = entriesOf(value.permissions).map(([name, rules]) => [
    name,
    Array.isArray(rules) ? rules.map(anchored) : rules,
  ])
  return { ...value, permissions: Object.fromEntries(lists) }
}
