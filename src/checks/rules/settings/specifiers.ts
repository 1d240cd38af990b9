// What stands in the brackets of a permission rule. A hook's `if` is such a rule too.
import type { Mistake } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { parseRule } from '../../../project/permission-rule.js'

export interface RuleMistake extends Mistake {
  /** The corrected rules, where there is no doubt about them. */
  meant?: string[]
}

/** `Tool(param:value)` matches any parameter but these. */
const MAIN_PARAMETERS: Record<string, string> = {
  Bash: 'command',
  PowerShell: 'command',
  Read: 'file_path',
  Edit: 'file_path',
  Write: 'file_path',
  NotebookEdit: 'notebook_path',
  Grep: 'path',
  Glob: 'path',
}
const BASH_PARAMETERS = /^(description|timeout|run_in_background|dangerouslyDisableSandbox):/
/** A `:*` right after the program. Later in a command the colon may be meant, as in `npm run test:* --watch`. */
const EARLY_WILDCARD = /^((git|gh|docker|kubectl|terraform|aws|rm) )?[\w-]+:\*.|:\*\s*\|/s
/** A path in the project. A backslash before a space or a bracket is an escape, and a drive is meant for Windows alone. */
const BACKSLASHED_PATH = /^(\.\/)?(?!\\)(?=.*\\([a-z\d]|\*\*))(?!.*\\[ -])[\w.*\\ -]+$/i
const PATH_TOOLS = ['Read', 'Edit', 'Write']
const NO_COMMAND: RuleMistake = { cause: 'it names no command', fix: 'Name one, or write `Bash` for all.' }

export const NOT_TRIMMED = 'it has a stray space, which Claude Code takes as part of the rule'

export function rewrite(cause: string, ...meant: string[]): RuleMistake {
  return { cause, fix: `Write ${meant.map(code).join(' and ')}.`, meant }
}

export function isSeveralRules(rule: string): boolean {
  return /^[\w-]+(\([^()]*\)\s*(&&|\|\|?|[,;]|or|and)?|\s*(&&|\|\|?|[,;]))\s*([A-Z]\w+|mcp__[\w-]+)\s*([(|,&]|$)/.test(
    rule,
  )
}

/** Why the text in the brackets cannot match what it was written for. */
export function specifierMistake(rule: string): RuleMistake | undefined {
  const { tool, pattern: target = '' } = parseRule(rule)
  const [, parameter, value = ''] = /^(\w+)\s*:\s*(.+)$/s.exec(target) ?? []
  // `Bash(command:*)` is the prefix rule for the shell's `command`.
  if (parameter && parameter === MAIN_PARAMETERS[tool] && value !== '*')
    return rewrite(`${code(parameter)} cannot be matched by name`, `${tool}(${value})`)
  if (tool === 'Bash') return commandMistake(target)
  if (!PATH_TOOLS.includes(tool)) return undefined
  const [variable, name] = /^\$\{?(HOME|CLAUDE_PROJECT_DIR|PWD)\}?\//.exec(target) ?? []
  const start = name === 'HOME' ? '~/' : name === 'PWD' ? './' : '/'
  return variable
    ? rewrite('variables are not expanded', `${tool}(${start}${target.slice(variable.length)})`)
    : undefined
}

export function backslashMistake(rule: string): RuleMistake | undefined {
  const { tool, pattern: target = '' } = parseRule(rule)
  if ((tool !== 'Read' && tool !== 'Edit') || !BACKSLASHED_PATH.test(target)) return undefined
  const meant = `${tool}(${target.replace(/\\+/g, '/')})`
  return { ...rewrite('outside Windows a backslash does not separate folders', meant), level: 'warn' }
}

/** One rule for each name in the braces. */
export function withoutBraces(rule: string): string[] {
  const [, before = '', names, after = ''] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/s.exec(rule) ?? []
  return names ? names.split(',').flatMap((name) => withoutBraces(before + name.trim() + after)) : [rule]
}

/** Mistakes that the CLI forgives in a hook's `if`, and not in a permission rule. */
export function spacingMistake(rule: string): RuleMistake | undefined {
  const { tool, pattern: target = '' } = parseRule(rule)
  if (tool === 'Bash' && !target.includes('*')) return straySpace(target, withPlainSpaces(target).trim())
  const isPath = tool === 'Read' || tool === 'Edit'
  return isPath && /^\s+\S/.test(target) ? rewrite(NOT_TRIMMED, `${tool}(${target.trim()})`) : undefined
}

/** Outside quotes. */
function withPlainSpaces(command: string): string {
  return command.replace(/("[^"]*"|'[^']*'|\\ )|[^\S\n]+/g, (_, kept?: string) => kept ?? ' ')
}

function straySpace(target: string, meant: string): RuleMistake | undefined {
  if (meant === target) return undefined
  return /^(:\*)?$/.test(meant) ? NO_COMMAND : rewrite(NOT_TRIMMED, `Bash(${meant})`)
}

function commandMistake(target: string): RuleMistake | undefined {
  if (BASH_PARAMETERS.test(target)) return undefined
  // Around a plain `*` the CLI does trim, and inside a prefix it takes several spaces for one.
  const [, written] = /^(.*):\*\s*$/s.exec(target) ?? /^([\w-]+): \*$/.exec(target) ?? []
  const prefix = written?.trim()
  if (prefix === '') return NO_COMMAND
  // The colon of `git push origin :*` is git's own, and without it the rule would stop every push.
  if (/ push .* :\*$/.test(target))
    return rewrite('a final `:*` is a wildcard, and matches no colon', `Bash(${target}*)`)
  const meant = (prefix === undefined ? target : `${prefix}:*`).replace(/\u00a0(?=[^"']*$)/g, ' ')
  return straySpace(target, meant) ?? earlyColonMistake(target) ?? starMistake(prefix)
}

/** Before a final `:*`, a star is plain text. That is meant in `rm -rf /*:*`, where the shell expands it. */
function starMistake(prefix = ''): RuleMistake | undefined {
  if (!prefix.includes('*') || /^(sudo )?(rm|chmod|chown) /.test(prefix)) return undefined
  return {
    ...rewrite(
      'in a rule that ends in `:*`, any other `*` matches only a star',
      `Bash(${prefix}${prefix.endsWith('*') ? '' : ' *'})`,
    ),
    ...(!/^\S*\*| \* /.test(prefix) && { level: 'warn', meant: undefined }),
  }
}

function earlyColonMistake(target: string): RuleMistake | undefined {
  if (!EARLY_WILDCARD.test(target)) return undefined
  const cause = '`:*` is a wildcard only at the end, and elsewhere matches only a colon'
  const fix = /:\*\s*\|.*:\*$/.test(target)
    ? 'Write one rule for each command.'
    : `Write ${code(`Bash(${target.replace(/:\*(?=.)/gs, ' *')})`)}.`
  return { cause, fix }
}
