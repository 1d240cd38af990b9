import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { isSetAside, labelOf } from './prompt-kinds.js'

/** Other keys only warn: their value may be a word for the default, such as `memory: none`. */
const FAILING_KEYS = ['hooks', 'permissionMode', 'maxTurns']

export const fieldDropped = defineRulePair({
  name: 'field-dropped',
  projectGate: 'context',
  level: 'broken',
  doc: 'The CLI dropped one field of a skill or an agent, which loads without it: a hook with a misspelt event, or a `permissionMode` or `maxTurns` that is not valid. An `isolation`, `memory` or `effort` that is not valid only warns.',
  needs: ['droppedFields'],
  supersededBy: ['frontmatter', 'frontmatter-unread', 'encoding'],
  *check({ prompts, plugin }, { droppedFields }) {
    // The CLI logs each entry that it drops from a field.
    const fields = groupBy(droppedFields, ({ kind, key, name, file }) =>
      JSON.stringify([kind, key, name, file]),
    )
    for (const [first, ...others] of fields.values()) {
      if (!first) continue
      const { kind, key, name, file, message } = first
      const more = new Set(others.map((other) => other.message).filter((other) => other !== message)).size
      const isNamed = (each: PromptFile): boolean =>
        name === [...(plugin ? [plugin.name] : []), each.name].join(':')
      const prompt = prompts.find((each) =>
        file
          ? each.file === file
          : (each.kind === 'agent') === (kind?.toLowerCase() === 'agent') && isNamed(each),
      )
      if (!prompt || isSetAside(prompt)) continue
      yield {
        subject: prompt.name,
        detail: key,
        title: `${labelOf(prompt)} loads without its ${code(key)}`,
        cause: more > 0 ? `${message} (and ${more} more)` : message,
        fix: `Correct ${code(key)} in its frontmatter.`,
        at: { file: prompt.file, line: prompt.frontmatter.lineOf(key) },
        level: FAILING_KEYS.includes(key) ? undefined : 'warn',
      }
    }
  },
})
