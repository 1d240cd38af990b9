import { code } from '../../../primitives/phrases.js'
import { holdsApproval } from '../plugins/unread-hooks.js'
import { defineRulePair } from '../rule-pair.js'
import { isSpeltOut } from './mentions.js'

export const misplacedFile = defineRulePair({
  name: 'misplaced-file',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'A file or folder has nearly the name or the place that the CLI looks for, and so is not read. Examples are `claude.md`, `.claude/agent/`, and a plugin’s `hooks.json` outside `hooks/`.',
  needs: [],
  *check(components, { repo }) {
    for (const { file, written: subject, to, grants } of components.strays) {
      const hasRival = components.strays.some((other) => other.to === to && other.file !== file)
      const isSure =
        !grants &&
        !hasRival &&
        !holdsApproval(file, [components]) &&
        !isSpeltOut(`${subject}/`, components, repo.memory)
      yield {
        subject,
        title: `${code(subject)} is not read`,
        cause: `Claude Code looks for ${code(to)}`,
        fix: `Move it to ${code(to)}.`,
        at: { file },
        repair: isSure ? { kind: 'move', file, to } : undefined,
      }
    }
  },
})
