import { entriesOf } from '../../../primitives/json.js'
import { code, didYouMean } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const settingNamesNothing = defineRule({
  id: 'context/setting-names-nothing',
  level: 'warn',
  doc: 'The setting `agent` or `outputStyle` names one that did not load, so the CLI uses its default, with none of that agent’s limits. It may exist only in someone’s `~/.claude`.',
  needs: ['settings', 'offered'],
  *check({ settings, offered }) {
    for (const { document } of settings.files) {
      for (const [key, value] of entriesOf(document.value)) {
        const known = key === 'agent' || key === 'outputStyle' ? offered.choices[key] : undefined
        const answersTo = (name: string): boolean =>
          [name, name.split(':').at(-1)].some((each) => each?.toLowerCase() === String(value).toLowerCase())
        if (!known || !value || known.some(answersTo)) continue
        yield {
          subject: String(value),
          detail: key,
          title: `The setting ${code(key)} names ${code(String(value))}, which did not load`,
          fix: `Correct the name, or add that file.${didYouMean(String(value), known)}`,
          at: document.placeOf([key]),
        }
      }
    }
  },
})
