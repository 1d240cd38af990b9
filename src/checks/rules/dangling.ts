import type { Finding } from '../../primitives/finding.js'
import { fileNameOf } from '../../primitives/paths.js'
import { code } from '../../primitives/phrases.js'
import type { DanglingLink } from '../../project/folders.js'

export function linkToNowhere({ file, target, mayBeMade }: DanglingLink): Finding {
  const subject = fileNameOf(file)
  return {
    subject,
    title: `${code(subject)} is a link that leads nowhere`,
    cause: `${code(target)} does not exist, so Claude Code skips it`,
    fix: mayBeMade
      ? 'Git ignores that path. If an install or a build makes it, run that before this step.'
      : 'Commit the link’s target, check out its submodule, or replace the link with the file.',
    at: { file },
    level: mayBeMade ? 'warn' : undefined,
  }
}
