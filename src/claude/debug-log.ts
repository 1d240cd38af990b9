// Some causes stand only in the CLI's debug file. It holds secrets, so only matched parts leave this class.
import { parseOrUndefined } from '../base/json.js'

export class DebugLog {
  /** False if lines may be missing, so that finding nothing proves nothing. */
  readonly isComplete: boolean
  private readonly messages: string[]

  constructor(text: string, isComplete: boolean) {
    this.isComplete = isComplete
    const messages = [...text.matchAll(/^\S+ \[[A-Z]+\] (.*)$/gm)].map(([, message = '']) => {
      // A message of several lines is written as a JSON string.
      const unquoted = message.startsWith('"') ? parseOrUndefined(message) : undefined
      return typeof unquoted === 'string' ? unquoted.trim() : message
    })
    this.messages = [...new Set(messages)]
  }

  stderrOf(server: string): string | undefined {
    const name = `MCP server "${server}"`
    return (
      this.after(`${name} Server stderr: `) ??
      this.after(`${name}: stderr of the stdio server before restarting it: `)
    )
  }

  toolListErrorOf(server: string): string | undefined {
    return this.after(`MCP server "${server}" Failed to fetch tools: `)
  }

  /** The CLI drops a plugin's server that has the same command as another. */
  isDuplicate(server: string): boolean {
    return this.after(`Suppressing plugin MCP server "${server}"`) !== undefined
  }

  unsetPluginOptions(): string[] {
    return this.matches(/^Plugin MCP server error .*Plugin option "(.+?)" isn't set/).map(
      ([option = '']) => option,
    )
  }

  droppedSettings(): { file: string; path: string; message: string }[] {
    const pattern = /^Invalid setting skipped without dialog \(automated session\): (.+?): (\S*): (.*)$/s
    return this.matches(pattern).map(([file = '', path = '', message = '']) => ({ file, path, message }))
  }

  brokenPluginFiles(): { plugin: string; file: string; message: string }[] {
    const languageServers = this.matches(
      /^((?:LSP config validation failed|Failed to read\/parse).*? (\S+\.json) in plugin (\S+): .*)$/s,
    )
    const settings = this.matches(/^(Failed to parse (settings\.json) for plugin (\S+): .*)$/s)
    return [...languageServers, ...settings].map(([message = '', file = '', plugin = '']) => ({
      plugin,
      file,
      message,
    }))
  }

  brokenFrontmatter(): { file: string; message: string }[] {
    const found = this.matches(/^Failed to parse YAML frontmatter in (.+?\.md): (.*)$/s)
    return found.map(([file = '', message = '']) => ({
      file,
      message: `its frontmatter does not parse (${message})`,
    }))
  }

  private after(prefix: string): string | undefined {
    return this.messages.findLast((message) => message.startsWith(prefix))?.slice(prefix.length)
  }

  private matches(pattern: RegExp): string[][] {
    return this.messages.flatMap((message) => {
      const match = pattern.exec(message)
      return match ? [match.slice(1)] : []
    })
  }
}
