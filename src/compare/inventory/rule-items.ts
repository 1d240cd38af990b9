// Permission rules as text: the spellings that certainly mean the same, and the names that certainly cover others.
import { hasException } from '../../checks/rules/settings/grants.js'
import { isRuleForTool, ruleKey, type PermissionRule } from '../../project/permission-rule.js'
import type { Item } from './item.js'

export function ruleItem(rule: string, fields: Omit<Item, 'name' | 'meanings'>): Item {
  const opposite = fields.role === 'limits' ? 'grants' : 'limits'
  return {
    ...fields,
    name: rule,
    meanings: [ruleKey(rule)],
    ...(hasException(rule) && { role: opposite }),
  }
}

export function coversByName(wide: PermissionRule, narrow: PermissionRule): boolean {
  if (wide.pattern !== undefined) return wide.tool === narrow.tool && wide.pattern === narrow.pattern
  return isRuleForTool(wide, narrow.tool)
}
