// Lists of permission rules.
import type { ItemKind, Parent } from '../../checks/facts/change.js'
import type { Place } from '../../primitives/finding.js'
import { isException, parseRule, ruleKey } from '../../project/permission-rule.js'
import type { Item } from './item.js'

export function ruleItem(rule: string, fields: Omit<Item, 'name' | 'meanings'>): Item {
  const opposite = fields.role === 'limits' ? 'grants' : 'limits'
  return {
    ...fields,
    name: rule,
    meanings: [ruleKey(rule)],
    ...(isException(parseRule(rule)) && { role: opposite }),
  }
}

/** An exception holds only for the rules before it, so moving it behind a rule lets more through. */
export function orderItems(kind: ItemKind, rules: { rule: string; at?: Place }[]): Item[] {
  const parsed = rules.map((each) => ({ ...each, ...parseRule(each.rule) }))
  return parsed.flatMap((exception, index) =>
    isException(exception)
      ? parsed
          .slice(0, index)
          .filter((earlier) => earlier.tool === exception.tool && !isException(earlier))
          .filter((earlier) => !parsed.slice(index).some(({ rule }) => rule === earlier.rule))
          .map((earlier): Item => ({
            kind: 'rule order',
            name: exception.rule,
            parent: { kind: kind as Parent['kind'], name: earlier.rule },
            isPartOfParent: true,

            role: 'grants',
            at: exception.at,
          }))
      : [],
  )
}
