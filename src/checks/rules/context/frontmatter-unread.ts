import type { Finding } from '../../../primitives/finding.js'
import { code, someOf } from '../../../primitives/phrases.js'
import { editText } from '../../../primitives/repair.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { isInUse, labelOf } from './prompt-kinds.js'

export const unreadFrontmatter = defineRulePair({
  name: 'frontmatter-unread',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'Frontmatter counts only when `---` is the file’s first line, and a second `---` closes it. Otherwise the CLI reads it as plain text, and the file loses its description and limits. Any `---` closes it, even one inside a description.',
  needs: [],
  supersededBy: ['frontmatter', 'encoding'],
  *check({ prompts }) {
    for (const prompt of prompts.filter(isInUse)) {
      const hasFields = ['name', 'description', 'allowed-tools', 'paths'].some((key) =>
        prompt.frontmatter.has(key),
      )
      const mistake = hasFields && mistakeOf(prompt)
      if (!mistake) continue
      const title = `${labelOf(prompt)} has frontmatter that is not read`
      yield { subject: prompt.name, title, at: { file: prompt.file, line: 1 }, ...mistake }
    }
  },
})

function mistakeOf(prompt: PromptFile): Omit<Finding, 'title'> | undefined {
  const { file, frontmatter } = prompt
  const { shape, lead, cut } = frontmatter
  if (shape === 'unclosed') return { cause: 'it is never closed', fix: 'End it with a line of `---`.' }
  if (cut) {
    const lost = cut.lostKeys.length > 0 ? someOf(cut.lostKeys.map(code)) : 'the rest of that value'
    return {
      cause: `the \`---\` in line ${cut.line} ends it early, before ${lost}`,
      fix: 'Write that text without three dashes in a row.',
      at: { file, line: cut.line },
      level: cut.lostKeys.length > 0 ? undefined : 'warn',
    }
  }
  if (shape !== 'late') return undefined
  if (lead.trim())
    return {
      cause: 'it does not start on the first line',
      fix: 'Move what stands before it below its closing `---`.',
    }
  const removal = editText(file, 'Removed the space before the frontmatter', (text) =>
    text.startsWith(`${lead}---`) ? { start: 0, end: lead.length, text: '' } : undefined,
  )
  return {
    cause:
      lead === '\ufeff' ? 'the file starts with two byte-order marks' : 'it does not start on the first line',
    fix: 'Remove what stands before the first `---`.',
    repair: removal,
  }
}
