import { findNodeAtLocation, parseTree } from 'jsonc-parser'
import type { Place } from '../../base/finding.js'
import { replaceJsonValue } from '../../base/json-repairs.js'
import { describeChange, editText, type Repair } from '../../base/repair.js'
import type { JsonPath } from '../../repo/json-file.js'
import { hasException } from './grants.js'

/** Puts `meant` in the place of a deny or ask rule. */
export function replaceRule(
  { rule, at, path }: { rule: string; at?: Place; path?: JsonPath },
  meant: string[] = [],
): Repair | undefined {
  const [first, another] = meant
  if (!path || !first || hasException(meant)) return undefined
  if (!another) return replaceJsonValue(at?.file, path, rule, first)
  return editText(at?.file, describeChange(rule, meant.join(', ')), (text) => {
    const tree = parseTree(text)
    const node = tree && findNodeAtLocation(tree, path)
    if (node?.value !== rule) return undefined
    const lead = text.slice(text.lastIndexOf('\n', node.offset) + 1, node.offset)
    const rules = meant.map((each) => JSON.stringify(each)).join(lead.trim() ? ', ' : `,\n${lead}`)
    return { start: node.offset, end: node.offset + node.length, text: rules }
  })
}
