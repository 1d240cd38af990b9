// Some causes stand only in the CLI's debug file. It holds secrets, so only matched parts leave this class.
import type { LoadFacts } from '../../checks/facts/load.js'
import { parseOrUndefined } from '../../primitives/json.js'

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

  droppedTools(): Record<'server' | 'name' | 'reason', string>[] {
    return [
      /^MCP server "(?<server>.+?)" Skipping tool "(?<name>.+?)": (?<reason>.*?)(?:\. Other tools .*)?$/s,
      /^MCP server "(?<server>.+?)" Tool "mcp__.+?__(?<name>.+?)" is not sent to Claude: (?<reason>.*)$/s,
    ].flatMap((pattern) => this.fields<'server' | 'name' | 'reason'>(pattern))
  }

  /** The CLI drops a plugin's server that has the same command as another. */
  isDuplicate(server: string): boolean {
    return this.after(`Suppressing plugin MCP server "${server}"`) !== undefined
  }

  unsetPluginOptions(): string[] {
    return this.fields<'option'>(/^Plugin MCP server error .*Plugin option "(?<option>.+?)" isn't set/).map(
      ({ option }) => option,
    )
  }

  droppedSettings(): Record<'file' | 'key' | 'message', string>[] {
    return this.fields(
      /^Invalid setting skipped without dialog \(automated session\): (?<file>.+?): (?<key>\S*): (?<message>.*)$/s,
    )
  }

  /** Each names its plugin, or a file in it by its full path. */
  brokenPluginFiles(): (Record<'message', string> & Partial<Record<'plugin' | 'file', string>>)[] {
    return [
      /^(?<message>(?:LSP config validation failed|Failed to read\/parse).*? (?<file>\S+\.json) in plugin (?<plugin>\S+): .*)$/s,
      /^(?<message>Failed to parse (?<file>settings\.json) for plugin (?<plugin>\S+): .*)$/s,
      /^(?<message>Invalid MCP server config for \S+ in (?<file>.+?\.json): .*)$/s,
      /^(?<message>Failed to load MCP servers from (?<file>.+?\.json): .*)$/s,
      /^Failed to load plugin (?<plugin>[^\s:]+): (?<message>.*)$/s,
    ].flatMap((pattern) => this.fields<'message'>(pattern))
  }

  droppedPluginHooks(): Record<'plugin' | 'key' | 'message', string>[] {
    return this.fields(/^Plugin (?<plugin>\S+): (?<message>(?<key>hooks\.\S+): .*entry ignored.*)$/s)
  }

  unparsedFrontmatter(): Record<'file' | 'message', string>[] {
    return this.fields(/^Failed to parse YAML frontmatter in (?<file>.+?\.md): (?<message>.*)$/s)
  }

  droppedFields(): LoadFacts['droppedFields'] {
    return [
      /^(?:Plugin )?(?<kind>skill|agent) '(?<name>[^']+)': (?<message>(?<key>hooks)\b.*entry ignored.*)$/is,
      /^(?:Plugin a|A)gent file (?<file>.+?\.md) has (?<message>invalid (?<key>permissionMode|maxTurns|isolation|memory|effort) .*)$/s,
    ].flatMap((pattern) => this.fields<'key' | 'message'>(pattern))
  }

  rulesWithBraces(): string[] {
    const pattern =
      /Permission (?:deny|ask) rule \(.*?\): (?<rule>\w+\(.*\)) reads its braces as part of one name/s
    return this.fields<'rule'>(pattern).map(({ rule }) => rule)
  }

  startHookEndings(): (Record<'command' | 'ending', string> & { plugin?: string })[] {
    return this.fields<'command' | 'ending'>(
      /^Hooks: SessionStart:\w+ \[(?<command>.*)\](?: \(plugin (?<plugin>[^\s)]+)\))? (?<ending>(?:finished|timed|cancel|abort|kill).*)$/s,
    )
  }

  rulesWithUnknownTool(): string[] {
    return this.fields<'rule'>(/Permission (?:deny|ask) rule "(?<rule>.*)" matches no known tool/s).map(
      ({ rule }) => rule,
    )
  }

  rulesWithUnmatchedPath(): string[] {
    const pattern =
      /Permission (?:deny|ask) rule \(.*?\): (?<rule>\w+\(.*\)) is not matched by file permission checks/s
    return this.fields<'rule'>(pattern).map(({ rule }) => rule)
  }

  skillOverflow(): Record<'skills' | 'characters' | 'budget', number> | undefined {
    const pattern =
      /^Skill listing over budget: (?<skills>\d+) skills, (?<characters>\d+) chars > (?<budget>\d+) budget/
    const [found] = this.fields<'skills' | 'characters' | 'budget'>(pattern)
    return (
      found && {
        skills: Number(found.skills),
        characters: Number(found.characters),
        budget: Number(found.budget),
      }
    )
  }

  private after(prefix: string): string | undefined {
    return this.messages.findLast((message) => message.startsWith(prefix))?.slice(prefix.length)
  }

  /** The named groups of each message that matches. */
  private fields<Name extends string>(pattern: RegExp): Record<Name, string>[] {
    return this.messages.flatMap(
      (message) => (pattern.exec(message)?.groups as Record<Name, string> | undefined) ?? [],
    )
  }
}
