// The narrowest rules that would allow a call.
import { parse, type Command, type Statement } from 'unbash'
import { portablePath, relativePath } from '../../../primitives/paths.js'
import type { ToolCall } from '../../../transcript/stream/event.js'

/** What follows these words says what to work on, and differs from run to run. Any other command is allowed only as it was. */
const TAKES_ANY_ARGUMENTS = new RegExp(
  `^(${[
    'gh (pr|issue|run|release|label|workflow|search) (comment|view|list|diff|checks|status|create|edit|issues|prs)',
    'git (add|commit|status|diff|log|show|blame)',
    '(npm|pnpm|yarn|bun) (test|run [a-z][\\w:-]*)',
  ].join('|')})(?= )`,
)
/** A rule reads `*` as a wildcard and has no escape for it, and the rest would not be the same text next time. */
const HAS_NO_EXACT_RULE = /[*$`\\\n]/
const LONGEST_EXACT_RULE = 150

/** Undefined where every rule that would allow it allows much more. */
export function allowRulesFor(
  { name, subject, command = subject }: ToolCall,
  directory: string | undefined,
): string[] | undefined {
  switch (name) {
    case 'Bash':
    case 'Monitor':
      return command === undefined ? undefined : commandRules(command)
    case 'PowerShell':
    case 'Skill':
      return exactRule(name, command)
    case 'WebFetch':
      return subject && URL.canParse(subject) ? [`WebFetch(domain:${new URL(subject).hostname})`] : undefined
    case 'Read':
      return pathRule('Read', subject, directory)
    case 'Edit':
    case 'MultiEdit':
    case 'NotebookEdit':
    case 'Write':
      return pathRule('Edit', subject, directory)
    default:
      return [name]
  }
}

/** Each command of a list or a pipeline needs a rule. */
function commandRules(text: string): string[] | undefined {
  const { commands, errors } = parse(text)
  const rules = commands
    .flatMap(({ command }) => commandsOf(command))
    .map((part) => part && rulesOfPart(part, text))
  return errors?.length || rules.length === 0 || rules.includes(undefined)
    ? undefined
    : rules.flatMap((each) => each ?? [])
}

/** A loop, a subshell and the like are undefined. */
function commandsOf(node: Statement['command']): (Command | undefined)[] {
  if (node.type === 'Pipeline' || node.type === 'AndOr') return node.commands.flatMap(commandsOf)
  return [node.type === 'Command' ? node : undefined]
}

function rulesOfPart({ name, prefix, args }: Command, text: string): string[] | undefined {
  if (!name) return undefined
  const assignments = prefix
    .filter(({ type }) => type === 'Assignment')
    .map(({ pos, end }) => text.slice(pos, end))
  const words = [name, ...args].map((word) => word.text).join(' ')
  const start = TAKES_ANY_ARGUMENTS.exec(words)?.[0]
  return exactRule('Bash', [...assignments, start ?? words].join(' '), start ? ':*' : '')
}

function exactRule(tool: string, text: string | undefined, ending = ''): string[] | undefined {
  // The flag that takes the rules splits them at spaces and commas outside of parentheses.
  const isUsable =
    text && text.length <= LONGEST_EXACT_RULE && !HAS_NO_EXACT_RULE.test(text) && !/[()]/.test(text)
  return isUsable ? [`${tool}(${text}${ending})`] : undefined
}

/** One leading slash starts at the working directory, and two at the root. */
function pathRule(
  tool: string,
  file: string | undefined,
  directory: string | undefined,
): string[] | undefined {
  if (!file || /[?[\]]/.test(file)) return undefined
  const path = directory === undefined ? portablePath(file) : relativePath(directory, file)
  return exactRule(tool, `/${path.replace(/^([A-Z]):/, (_, drive: string) => `/${drive.toLowerCase()}`)}`)
}
