import type { Finding } from '../../primitives/finding.js'
import { code } from '../../primitives/phrases.js'
import type { DanglingLink } from '../../project/folders.js'

export function linkToNowhere({ file, target }: DanglingLink): Finding {
  const subject = file.split(/[\\/]/).at(-1) ?? file
  return {
    subject,
    title: `${code(subject)} is a link that leads nowhere`,
    cause: `${code(target)} does not exist, so Claude Code takes the file for absent`,
    fix: 'Commit the link’s target, check out its submodule, or replace the link with the file.',
    at: { file },
  }
}
