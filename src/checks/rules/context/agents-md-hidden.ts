import { groupBy } from '../../../primitives/groups.js'
import { code, someOf } from '../../../primitives/phrases.js'
import type { HiddenMemory } from '../../../project/component-set.js'
import { defineRule } from '../rule.js'

/** Neither an import nor a heading tells the model to read the file. */
const MENTION = /(?<!@\S{0,200}|^#+ )AGENTS\.md/m

export const agentsMdHidden = defineRule({
  id: 'context/agents-md-hidden',
  level: 'warn',
  doc: 'An `AGENTS.md` does not load, because there is a `CLAUDE.md` beside it or at the root. Import it with `@AGENTS.md` in a `CLAUDE.md` of its own folder. It is not reported where one of the two files mentions the other, or where the `CLAUDE.md` beside it is at least as long.',
  // Only a CLI that lists its memory files shows that it did not load one.
  needs: ['repo', 'contextParts'],
  *check({ repo, packages = [] }) {
    if (repo.memory.some(({ text }) => MENTION.test(text))) return
    const hidden = [repo, ...packages.map(({ facts }) => facts.repo)].flatMap((each) => each.hiddenMemory)
    for (const [file, lost] of groupBy(hidden.filter(looksUnintended), ({ by }) => by.file)) {
      const names = lost.map(({ name }) => name)
      const importPath = lost.length === 1 ? lost[0]?.importPath : undefined
      yield {
        subject: 'AGENTS.md',
        mistakes: names,
        title: `${someOf(names.map(code), 2)} ${names.length > 1 ? 'do' : 'does'} not load`,
        cause: `Claude Code reads \`AGENTS.md\` only where there is no \`CLAUDE.md\`, and it found ${code(file)}`,
        fix: importPath
          ? `Import it: add the line ${code(`@${importPath}`)} to ${code(file)}.`
          : 'Beside each `AGENTS.md`, keep a `CLAUDE.md` with the line `@AGENTS.md`.',
        at: { file },
      }
    }
  },
})

function looksUnintended({ text, by, importPath }: HiddenMemory): boolean {
  if (MENTION.test(by.text) || text.includes('CLAUDE.md')) return false
  return text.trim().length > (importPath ? by.text.trim().length : 0)
}
