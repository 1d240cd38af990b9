import { code } from '../../../primitives/phrases.js'
import { defineRulePair } from '../rule-pair.js'

export const misplacedFile = defineRulePair({
  name: 'misplaced-file',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'A file or folder has nearly the name or the place that the CLI looks for, and so is not read. Examples are `claude.md`, `.claude/agent/`, and a plugin’s `hooks.json` outside `hooks/`.',
  needs: [],
  *check(components, { repo }) {
    for (const { file, written: subject, to } of components.strays) {
      const hasRival = components.strays.some((other) => other.to === to && other.file !== file)
      // A `CLAUDE.md` would unload it.
      const hidesAgentsFile =
        to.endsWith('CLAUDE.md') && repo.memory.some((each) => each.file.endsWith('AGENTS.md'))
      yield {
        subject,
        title: `${code(subject)} is not read`,
        cause: `Claude Code looks for ${code(to)}`,
        fix: `Move it to ${code(to)}.`,
        at: { file },
        repair: hasRival || hidesAgentsFile ? undefined : { kind: 'move', file, to },
      }
    }
  },
})
