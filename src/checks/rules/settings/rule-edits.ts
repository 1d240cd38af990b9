import type { Place } from '../../../primitives/finding.js'
import { replaceJsonValue } from '../../../primitives/json-repairs.js'
import { describeChange, editText, type Repair } from '../../../primitives/repair.js'
import type { JsonPath } from '../../../project/json-file.js'

/** Puts `meant` in the place of a deny or ask rule. */
export function replaceRule(
  { rule, at, path }: { rule: string; at?: Place; path?: JsonPath },
  meant: string[] = [],
): Repair | undefined {
  const [first, another] = meant
  if (!path || !first) return undefined
  const repair = replaceJsonValue(at?.file, path, rule, first)
  if (!another || repair?.kind !== 'edit') return repair
  return editText(repair.file, describeChange(rule, meant.join(', ')), (text) => {
    const edit = repair.edit(text)
    if (!edit) return undefined
    const lead = text.slice(text.lastIndexOf('\n', edit.start) + 1, edit.start)
    return {
      ...edit,
      text: meant.map((each) => JSON.stringify(each)).join(lead.trim() ? ', ' : `,\n${lead}`),
    }
  })
}
