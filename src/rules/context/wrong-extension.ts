import { defineTwins } from '../twins.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

export const wrongExtension = defineTwins({
  name: 'wrong-extension',
  projectGate: 'context',
  level: 'broken',
  doc: 'An agent, command or rule file loads only if its name ends in `.md`, in lower case. This one has frontmatter and ends otherwise, as in `.mdc` or `.txt`.',
  needs: [],
  *check({ prompts, listedKinds }) {
    const loaded = new Set(prompts.filter(isInPlace).map(({ name }) => name))
    for (const prompt of prompts) {
      const { kind, file, frontmatter } = prompt
      const isMeant = frontmatter.shape === 'closed' || /\.(MD|Md)$/.test(file)
      if (
        kind === 'skill' ||
        isInPlace(prompt) ||
        !isMeant ||
        isSetAside(prompt) ||
        listedKinds.includes(kind) ||
        loaded.has(prompt.name)
      )
        continue
      const cause = 'its name does not end in `.md`'
      yield {
        subject: prompt.name,
        title: `${labelOf(prompt)} does not load`,
        cause,
        fix: 'Rename the file.',
        at: { file },
      }
    }
  },
})
