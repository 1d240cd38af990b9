import { visit } from 'jsonc-parser'
import type { Finding } from '../../../primitives/finding.js'
import { groupBy } from '../../../primitives/groups.js'
import { moveJsonKey } from '../../../primitives/json-repairs.js'
import { parseOrUndefined } from '../../../primitives/json.js'
import { fileNameOf } from '../../../primitives/paths.js'
import { code } from '../../../primitives/phrases.js'
import { editText, type TextEdit } from '../../../primitives/repair.js'
import type { JsonDocument } from '../../../project/json-file.js'
import { linkToNowhere } from '../dangling.js'
import { defineRule } from '../rule.js'
import { misplacedKeysIn } from './keys.js'

const CONSEQUENCE = 'One error makes Claude Code drop all of it, deny rules and hooks included.'

export const settingsIgnored = defineRule({
  id: 'settings/file-ignored',
  level: 'fail',
  hasRepair: true,
  doc: 'The CLI ignores a whole settings file, deny rules and hooks included. One syntax error or wrong type causes that, as do `PreToolUse` hooks outside `hooks`, and a link that leads nowhere. Correct the annotated line. Trailing commas and misplaced hooks are repaired, unless the file would then grant something.',
  needs: ['repo', 'settings'],
  *check({ repo, settings }) {
    yield* repo.danglingSettings.map(linkToNowhere)
    for (const errors of groupBy(settings.ignored, ({ at }) => at?.file).values()) {
      const { at, document } = errors[0] ?? {}
      yield {
        subject: at ? fileNameOf(at.file) : 'settings',
        // An entry's position changes with those before it.
        mistakes: errors.map(({ key = '' }) => key.replace(/\.\d+/g, '')),
        title: at ? 'A settings file is ignored' : 'Input `settings` is ignored',
        cause: errors.map(({ key, message }) => (key ? `${code(key)}: ${message}` : message)).join('\n'),
        fix: `Correct it. ${CONSEQUENCE}`,
        at,
        ...(at && document && remedyFor(document, errors[0]?.key)),
      }
    }
  },
})

function remedyFor(document: JsonDocument, key: string | undefined): Partial<Finding> {
  const { file, value, text, syntaxError } = document
  const misplaced = [...misplacedKeysIn(value)].filter(({ meant }) => meant.startsWith('hooks'))
  if (text.includes('\0')) return { fix: 'Save it as UTF-8.' }
  if (syntaxError) return { repair: editText(file, 'Removed trailing commas', withoutTrailingCommas) }
  const [mistake] = misplaced
  if (!mistake || (key !== 'hooks' && key !== 'hooks.hooks')) return {}
  return {
    fix: `Write ${code(mistake.steps.join('.'))} as ${code(mistake.meant)}. ${CONSEQUENCE}`,
    at: document.placeOf(mistake.steps),
    repair: moveJsonKey(file, mistake.steps, mistake.meant.split('.')),
  }
}

function withoutTrailingCommas(text: string): TextEdit | undefined {
  const commas = new Set<number>()
  const beforeClosing = /,\s*[\]}]/y
  visit(text, {
    onSeparator: (_, offset) => {
      beforeClosing.lastIndex = offset
      if (beforeClosing.test(text)) commas.add(offset)
    },
  })
  const correction = text.replace(/,/g, (comma, offset: number) => (commas.has(offset) ? '' : comma))
  return parseOrUndefined(correction) === undefined
    ? undefined
    : { start: 0, end: text.length, text: correction }
}
