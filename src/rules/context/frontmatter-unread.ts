import { defineTwins } from '../twins.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

export const unreadFrontmatter = defineTwins({
  name: 'frontmatter-unread',
  projectGate: 'context',
  level: 'broken',
  doc: 'Frontmatter counts only when `---` is the file’s first line, and a second `---` closes it. Otherwise the CLI takes it for text, and the file loses its description and limits.',
  needs: [],
  supersededBy: ['frontmatter'],
  *check({ prompts }) {
    for (const prompt of prompts) {
      const { file, frontmatter } = prompt
      const hasFields = ['name', 'description', 'allowed-tools', 'paths'].some((key) => frontmatter.has(key))
      if (frontmatter.shape === 'closed' || !hasFields || !isInPlace(prompt) || isSetAside(prompt)) continue
      const [cause, fix] =
        frontmatter.shape === 'late'
          ? ['it does not start on the first line', 'Remove what stands before the first `---`.']
          : ['it is never closed', 'End it with a line of `---`.']
      yield {
        subject: prompt.name,
        title: `${labelOf(prompt)} has frontmatter that is not read`,
        cause,
        fix,
        at: { file, line: 1 },
      }
    }
  },
})
