// Some causes stand only in the CLI's debug file. It holds secrets, so only its matched parts and warnings leave this class.
import type { LoadFacts } from '../../checks/facts/load.js'
import { parseOrUndefined } from '../../primitives/json.js'

/** The messages that a rule of their own reports. */
const PATTERNS = {
  droppedTool: [
    /^MCP server "(?<server>.+?)" Skipping tool "(?<name>.+?)": (?<reason>.*?)(?:\. Other tools .*)?$/s,
    /^MCP server "(?<server>.+?)" Tool "mcp__.+?__(?<name>.+?)" is not sent to Claude: (?<reason>.*)$/s,
  ],
  cutInstructions: [
    /^MCP server "(?<server>.+?)": Server instructions truncated from (?<length>\d+) to (?<limit>\d+)/,
  ],
  unsetOption: [/^Plugin MCP server error .*Plugin option "(?<option>.+?)" isn't set/],
  droppedSetting: [
    /^Invalid setting skipped without dialog \(automated session\): (?<file>.+?): (?<key>\S*): (?<message>.*)$/s,
  ],
  droppedFlagRule: [/Ignoring --allowedTools rule "(?<rule>.*?)": (?<message>.*)$/s],
  brokenPluginFile: [
    /^(?<message>(?:LSP config validation failed|Failed to read\/parse).*? (?<file>\S+\.json) in plugin (?<plugin>\S+): .*)$/s,
    /^(?<message>Failed to parse (?<file>settings\.json) for plugin (?<plugin>\S+): .*)$/s,
    /^(?<message>Invalid MCP server config for \S+ in (?<file>.+?\.json): .*)$/s,
    /^(?<message>Failed to load MCP servers from (?<file>.+?\.json): .*)$/s,
    /^Failed to load plugin (?<plugin>[^\s:]+): (?<message>.*)$/s,
  ],
  droppedPluginHook: [/^Plugin (?<plugin>\S+): (?<message>(?<key>hooks\.\S+): .*entry ignored.*)$/s],
  unparsedFrontmatter: [/^Failed to parse YAML frontmatter in (?<file>.+?\.md): (?<message>.*)$/s],
  droppedField: [
    /^(?:Plugin )?(?<kind>skill|agent) '(?<name>[^']+)': (?<message>(?<key>hooks)\b.*entry ignored.*)$/is,
    /^(?:Plugin a|A)gent file (?<file>.+?\.md) has (?<message>invalid (?<key>permissionMode|maxTurns|isolation|memory|effort) .*)$/s,
  ],
  bracedRule: [
    /Permission (?:deny|ask) rule \(.*?\): (?<rule>\w+\(.*\)) reads its braces as part of one name/s,
  ],
  unknownToolRule: [/Permission (?:deny|ask) rule "(?<rule>.*)" matches no known tool/s],
  unmatchedPathRule: [
    /Permission (?:deny|ask) rule \(.*?\): (?<rule>\w+\(.*\)) is not matched by file permission checks/s,
  ],
  startHookEnding: [
    /^Hooks: SessionStart:\w+ \[(?<command>.*)\](?: \(plugin (?<plugin>[^\s)]+)\))? (?<ending>(?:finished|timed|cancel|abort|kill).*)$/s,
  ],
  startHookContext: [
    /^Hook SessionStart \((?<command>.*)\) provided additionalContext \((?<length>\d+) chars\)$/s,
  ],
  skillOverflow: [
    /^Skill listing over budget: (?<skills>\d+) skills, (?<characters>\d+) chars > (?<budget>\d+) budget/,
  ],
}

/** Warnings of what the stream or the files show as well, and of what works. */
const NOT_NEWS = [
  /^(Hooks?|MCP server) /,
  /frontmatter keys? Claude Code does not recognize/,
  /which is ignored for plugin agents/,
  /Missing required "(name|description)" field/,
  /unknown keys? ".* ignored/,
  /Permission (deny|ask) rule .* (mixes \* with|has a :\* that is not at the end)/,
  /Permission allow rule .* has a wildcard before the rest/,
]

const START_HOOK_OUTPUT = /^Hook SessionStart:\w+ \(SessionStart\) success:\n(?!\s*\{)/

type Fields<Name extends string> = Record<Name, string>[]

export class DebugLog {
  /** False if lines may be missing, so that finding nothing proves nothing. */
  readonly isComplete: boolean
  private readonly messages: string[]
  private readonly warnings = new Set<string>()

  constructor(text: string, isComplete: boolean) {
    this.isComplete = isComplete
    const messages = [...text.matchAll(/^\S+ \[([A-Z]+)\] (.*)$/gm)].map(([, level, written = '']) => {
      // A message of several lines is written as a JSON string.
      const unquoted = written.startsWith('"') ? parseOrUndefined(written) : undefined
      const message = typeof unquoted === 'string' ? unquoted.trim() : written
      if (level === 'WARN' || level === 'ERROR') this.warnings.add(message)
      return message
    })
    this.messages = [...new Set(messages)]
  }

  /** Every warning and error that nothing here knows. */
  otherWarnings(): string[] {
    const known = [...Object.values(PATTERNS).flat(), ...NOT_NEWS]
    return [...this.warnings].filter((message) => !known.some((pattern) => pattern.test(message)))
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

  droppedTools(): Fields<'server' | 'name' | 'reason'> {
    return this.fields('droppedTool')
  }

  cutInstructionsOf(server: string): { length: number; limit: number } | undefined {
    const cut = this.fields<'server' | 'length' | 'limit'>('cutInstructions').find(
      (each) => each.server === server,
    )
    return cut && { length: Number(cut.length), limit: Number(cut.limit) }
  }

  /** The CLI drops a plugin's server that has the same command as another. */
  isDuplicate(server: string): boolean {
    return this.after(`Suppressing plugin MCP server "${server}"`) !== undefined
  }

  unsetPluginOptions(): string[] {
    return this.fields<'option'>('unsetOption').map(({ option }) => option)
  }

  droppedSettings(): Fields<'file' | 'key' | 'message'> {
    return this.fields('droppedSetting')
  }

  droppedFlagRules(): Fields<'rule' | 'message'> {
    return this.fields('droppedFlagRule')
  }

  /** Each names its plugin, or a file in it by its full path. */
  brokenPluginFiles(): (Record<'message', string> & Partial<Record<'plugin' | 'file', string>>)[] {
    return this.fields<'message'>('brokenPluginFile')
  }

  droppedPluginHooks(): Fields<'plugin' | 'key' | 'message'> {
    return this.fields('droppedPluginHook')
  }

  unparsedFrontmatter(): Fields<'file' | 'message'> {
    return this.fields('unparsedFrontmatter')
  }

  droppedFields(): LoadFacts['droppedFields'] {
    return this.fields<'key' | 'message'>('droppedField')
  }

  /** The deny and ask rules of which the CLI says this. */
  rules(complaint: 'bracedRule' | 'unknownToolRule' | 'unmatchedPathRule'): string[] {
    return this.fields<'rule'>(complaint).map(({ rule }) => rule)
  }

  startHookEndings(): (Record<'command' | 'ending', string> & { plugin?: string })[] {
    return this.fields<'command' | 'ending'>('startHookEnding')
  }

  /** How many characters each start hook gave the model. Empty unless the CLI put some hook's output in a file instead. */
  startHookOutputs(): { command: string; length: number }[] {
    if (!this.messages.some((message) => /^Persisted tool result to .*[\\/]hook-/.test(message))) return []
    const printed = this.messages.flatMap((message, index) => {
      const [heading] = START_HOOK_OUTPUT.exec(message) ?? []
      if (!heading) return []
      // Plain output is logged after the line that names its hook.
      const [ending] = this.fields<'command'>('startHookEnding', this.messages.slice(0, index)).slice(-1)
      return { command: ending?.command ?? '', length: message.length - heading.length }
    })
    const inJson = this.fields<'command' | 'length'>('startHookContext')
    return [...printed, ...inJson.map(({ command, length }) => ({ command, length: Number(length) }))]
  }

  skillOverflow(): Record<'skills' | 'characters' | 'budget', number> | undefined {
    const [found] = this.fields<'skills' | 'characters' | 'budget'>('skillOverflow')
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
  private fields<Name extends string>(kind: keyof typeof PATTERNS, messages = this.messages): Fields<Name> {
    return PATTERNS[kind].flatMap((pattern) =>
      messages.flatMap(
        (message) => (pattern.exec(message)?.groups as Record<Name, string> | undefined) ?? [],
      ),
    )
  }
}
