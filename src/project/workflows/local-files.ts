// The files that a workflow leads to, each read and parsed once.
import { posix } from 'node:path'
import { parseWritten, type Written } from './written.js'

/** A file that may run Claude Code, and whose steps are unknown. */
export interface UnparsedFile {
  file: string
  cause: string
}

const MOST_KILOBYTES = 512
const MENTION = /\bclaude|headless-gate/i
const LOCAL_USES = /\buses["']?:\s*["']?(\.\/[^\s"',}]*)/g
const SHELL_SCRIPT = /(?<![\w./-])[\w./-]+\.(?:ba)?sh\b/g
const WORKING_DIRECTORY = /\bworking-directory:\s*["']?([^"'#\r\n]*)/g
const WORKSPACE = /^(\$\{\{\s*github\.workspace\s*\}\}|\$GITHUB_WORKSPACE|\$\{GITHUB_WORKSPACE\})\//
const ACTION_FOLDER = /^(\$\{\{\s*github\.action_path\s*\}\}|\$GITHUB_ACTION_PATH|\$\{GITHUB_ACTION_PATH\})\//

export function isWorkflowFile(file: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file)
}

export function isActionFile(file: string): boolean {
  return /(^|\/)action\.ya?ml$/.test(file)
}

/** Spares the shell parser most scripts. */
export function mayStartClaude(script: string): boolean {
  return MENTION.test(script) || script.search(SHELL_SCRIPT) !== -1
}

/** A path of a step as one from the repository's root. Undefined where it is unknown or leads out of it. */
export function localPath(given: string, directory = '.', actionFolder?: string): string | undefined {
  const [start, folder] = WORKSPACE.test(given)
    ? [WORKSPACE, '.']
    : ACTION_FOLDER.test(given)
      ? [ACTION_FOLDER, actionFolder]
      : [/^/, `${directory}/`.replace(WORKSPACE, './')]
  if (folder === undefined || /^[/~]/.test(given)) return undefined
  const file = posix.join(folder, given.replace(start, ''))
  return /^\/|^\.\.(\/|$)|[$\0\n]/.test(file) ? undefined : file
}

export class LocalFiles {
  readonly unparsed: UnparsedFile[] = []
  private readonly texts = new Map<string, string | undefined>()
  private readonly documents = new Map<string, Written | undefined>()
  private readonly read: (file: string) => string | undefined

  constructor(read: (file: string) => string | undefined) {
    this.read = read
  }

  textOf(file: string): string | undefined {
    if (!this.texts.has(file)) this.texts.set(file, this.read(file)?.replace(/^\ufeff/, ''))
    return this.texts.get(file)
  }

  /** The workflow or action that a `uses: ./…` names. */
  usedBy(uses: string): string | undefined {
    const path = uses.startsWith('./') ? localPath(uses) : undefined
    if (path === undefined || isWorkflowFile(path)) return path
    return ['action.yml', 'action.yaml']
      .map((name) => posix.join(path, name))
      .find((file) => this.textOf(file) !== undefined)
  }

  /** Undefined for a file that is absent, broken, or certain to lead to no Claude Code. Most are, and are never parsed. */
  documentOf(file: string): Written | undefined {
    if (!this.documents.has(file)) this.documents.set(file, this.parse(file))
    return this.documents.get(file)
  }

  /** A broken file that has nothing to do with Claude Code is none of our business. */
  markUnparsed(file: string, cause: string): void {
    if (this.leadsToClaude(file) && !this.unparsed.some((each) => each.file === file))
      this.unparsed.push({ file, cause })
  }

  private parse(file: string): Written | undefined {
    if (!this.leadsToClaude(file)) return undefined
    const text = this.textOf(file) ?? ''
    try {
      if (text.length > MOST_KILOBYTES * 1024) throw new Error(`it is larger than ${MOST_KILOBYTES} KB`)
      return parseWritten(file, text)
    } catch (error) {
      this.markUnparsed(file, (error as Error).message)
      return undefined
    }
  }

  /** A search of the raw text, which errs towards yes. */
  private leadsToClaude(start: string): boolean {
    const reached = new Set([start])
    const folders = new Set(['.'])
    for (const file of reached) {
      const text = this.textOf(file) ?? ''
      if (MENTION.test(text)) return true
      for (const [, uses = ''] of text.matchAll(LOCAL_USES)) reached.add(this.usedBy(uses) ?? file)
      for (const [, folder = ''] of text.matchAll(WORKING_DIRECTORY)) folders.add(folder.trim())
      for (const script of new Set(text.match(SHELL_SCRIPT)))
        for (const folder of [...folders, posix.dirname(file)])
          reached.add(localPath(script.replace(/^(GITHUB_\w+)?\//, ''), folder) ?? file)
    }
    return false
  }
}
