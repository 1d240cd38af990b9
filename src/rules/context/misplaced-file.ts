import { code } from '../../base/phrases.js'
import { defineTwins } from '../twins.js'

export const misplacedFile = defineTwins({
  name: 'misplaced-file',
  projectGate: 'context',
  level: 'broken',
  doc: 'A file or folder lies next to where the CLI looks, and that place is empty. Examples are `claude.md`, `.claude/agent/`, and a plugin’s `hooks.json` outside `hooks/`.',
  needs: [],
  *check({ strays }) {
    for (const { file, written: subject, meant } of strays)
      yield {
        subject,
        title: `${code(subject)} is not read`,
        cause: `Claude Code looks for ${code(meant)}`,
        fix: `Move it to ${code(meant)}.`,
        at: { file },
      }
  },
})
