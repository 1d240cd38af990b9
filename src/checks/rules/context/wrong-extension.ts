import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { usesOf } from './mentions.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

export const wrongExtension = defineRulePair({
  name: 'wrong-extension',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'An agent, command or rule file loads only if its name ends in `.md`, in lower case. This one has frontmatter and ends otherwise, as in `.mdc` or `.txt`. A file that is imported, or that a command reads by its path, is left alone.',
  needs: [],
  *check(components, { repo }) {
    const { prompts, listedKinds } = components
    const loaded = new Set(prompts.filter(isInPlace).map(({ name }) => name))
    const lost = prompts.filter(
      (prompt) =>
        prompt.kind !== 'skill' &&
        (prompt.frontmatter.shape === 'closed' || /\.(MD|Md)$/.test(prompt.file)) &&
        !isInPlace(prompt) &&
        !isSetAside(prompt) &&
        !listedKinds.includes(prompt.kind) &&
        !loaded.has(prompt.name),
    )
    const useOf = usesOf(components, repo.memory)
    for (const [to, rivals] of groupBy(lost, renamed)) {
      for (const prompt of rivals) {
        const { name: subject, file } = prompt
        const use = useOf(prompt)
        if (use === 'read') continue
        const isSure = !use && rivals.length === 1
        yield {
          subject,
          title: `${labelOf(prompt)} does not load`,
          cause: 'its name does not end in `.md`',
          fix: `Rename it to ${code(to)}.`,
          at: { file },
          level: use && 'warn',
          repair: isSure ? { kind: 'move', file, to } : undefined,
        }
      }
    }
  },
})

function renamed({ file }: PromptFile): string {
  return file.replace(/(\.md)?\.\w+$/i, '.md')
}
