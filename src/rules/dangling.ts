import type { Finding } from '../base/finding.js'
import { code } from '../base/phrases.js'
import type { DanglingLink } from '../repo/folders.js'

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
