// A lock for Bash calls: a fake shell, which runs nothing and says that it was reached.
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'

export const SHELL_REACHED = 'headless-gate: the shell ran nothing'

/**
 * It fails, so that no PostToolUse hook acts on work that was not done. The CLI learns of a `cd` from a file that it
 * names at the end of its command line.
 */
const SOURCE = `#!/bin/sh
for line; do :; done
case $line in *'pwd -P >| '*)
  named=\${line##*'pwd -P >| '}
  named=\${named#\\'}
  [ -f "$0.cd" ] && cat "$0.cd" >"\${named%\\'}"
esac
echo '${SHELL_REACHED}'
exit 97
`

export class LockShell {
  /** The CLI takes only a shell whose path says `bash` or `zsh`. */
  readonly file: string

  constructor(parent: string) {
    this.file = path.join(parent, 'shell', 'bash')
    mkdirSync(path.dirname(this.file), { recursive: true })
    writeFileSync(this.file, SOURCE, { mode: 0o700 })
  }

  /** From now on, a command leaves the CLI in this folder. */
  enter(folder: string): void {
    writeFileSync(`${this.file}.cd`, `${folder}\n`)
  }
}
