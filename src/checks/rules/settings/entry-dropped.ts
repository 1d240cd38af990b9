import type { Finding } from '../../../primitives/finding.js'
import { moveJsonKey } from '../../../primitives/json-repairs.js'
import { code } from '../../../primitives/phrases.js'
import type { Repair } from '../../../primitives/repair.js'
import { eventMeantBy } from '../../../project/hook-events.js'
import { parseRule } from '../../../project/permission-rule.js'
import { BUILT_IN_TOOLS } from '../../../project/tools.js'
import type { Settings } from '../../facts/load.js'
import { defineRule } from '../rule.js'
import { replaceRule } from './rule-edits.js'

type Dropped = Settings['dropped'][number]

export const entryDropped = defineRule({
  id: 'settings/entry-dropped',
  level: 'fail',
  hasRepair: true,
  doc: 'The CLI dropped a hook, a deny rule or an ask rule, and kept the rest of the file. Correct the annotated line.',
  needs: ['settings'],
  *check({ settings }) {
    for (const dropped of settings.dropped)
      if (!isAllowRule(dropped)) yield { ...droppedEntry(dropped), repair: repairOf(dropped) }
  },
})

export function isAllowRule({ key }: Dropped): boolean {
  return key.startsWith('permissions.allow')
}

export function droppedEntry(dropped: Dropped): Finding {
  const { key, entry = '', message, at } = dropped
  const meant = meantBy(dropped)
  return {
    // A position in a list changes when another entry is added.
    subject: entry || key.replace(/\.\d+\b/g, ''),
    detail: entry ? key.replace(/\.\d+\b/g, '') : message,
    title: isAllowRule(dropped) ? 'An allow rule is ignored' : 'A settings entry is ignored',
    cause:
      message ??
      (key === 'hooks' ? `${code(entry)} is not a hook event` : `the rule ${code(entry)} is not valid`),
    fix: meant
      ? `Write ${code(meant)}.`
      : entry.startsWith('mcp__') && entry.endsWith('*')
        ? 'Name each server in a rule of its own, as in `mcp__github`.'
        : 'Correct or remove the entry.',
    at,
  }
}

function repairOf(dropped: Dropped): Repair | undefined {
  const { key, entry = '', at, path } = dropped
  const meant = meantBy(dropped)
  if (!meant || !at || !path) return undefined
  if (key.startsWith('permissions.')) return replaceRule({ rule: entry, at, path }, [meant])
  return moveJsonKey(at.file, path, ['hooks', meant])
}

function meantBy({ key, entry = '', path = [] }: Dropped): string | undefined {
  if (key.startsWith('permissions.')) return ruleMeantBy(entry)
  const event = path[0] === 'hooks' && path.length === 2 ? eventMeantBy(entry) : undefined
  return event === entry ? undefined : event
}

function ruleMeantBy(rule: string): string | undefined {
  if (/^\s*[A-Z]\w+\(.+\)\s+$/s.test(rule)) return rule.trim()
  if (/^[A-Z]\w+\([^()]*\*$/.test(rule)) return `${rule})`
  const { tool, pattern: target } = parseRule(rule)
  if (tool.startsWith('mcp__')) return target === undefined && tool !== rule ? tool : undefined
  const [, host] =
    /^(?:domain:)?(?:https?:\/\/)?((?:\*\.)?[\w-]+(?:\.[\w-]+)+)(?:\/\*{0,2})?$/.exec(target ?? '') ?? []
  if (tool === 'WebFetch') return host && `WebFetch(domain:${host})`
  const meant = BUILT_IN_TOOLS.find((name) => name !== tool && name.toLowerCase() === tool.toLowerCase())
  return meant && rule.replace(tool, meant)
}
