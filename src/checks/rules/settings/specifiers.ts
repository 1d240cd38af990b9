// What stands in the brackets of a permission rule. A hook's `if` is such a rule too.
import type { Mistake } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { parseRule } from '../../../project/permission-rule.js'

export interface RuleMistake extends Mistake {
  /** The rules that say what it was meant to, where that is beyond doubt. */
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
/** Further on, a colon may be meant as it stands, as in `npm run test:* --watch`. */
const EARLY_WILDCARD = /^((git|gh|docker|kubectl|terraform|aws|rm) )?[\w-]+:\*.|:\*\s*\|/s
/** A path in the project. A backslash before a space or a bracket is an escape, and a drive is meant for Windows alone. */
const BACKSLASHED_PATH = /^(\.\/)?(?!\\)(?=.*\\([a-z\d]|\*\*))(?!.*\\[ -])[\w.*\\ -]+$/i
const PATH_TOOLS = ['Read', 'Edit', 'Write']

export function rewrite(cause: string, ...meant: string[]): RuleMistake {
  return { cause, fix: `Write ${meant.map(code).join(' and ')}.`, meant }
}

export function isSeveralRules(rule: string): boolean {
  return /^[\w-]+(\([^()]*\)\s*(&&|\|\|?|[,;]|or|and)?|\s*(&&|\|\|?|[,;]))\s*([A-Z]\w+|mcp__[\w-]+)\s*([(|,&]|$)/.test(
    rule,
  )
}

/** Why the brackets can match nothing that they were meant to. */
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

function commandMistake(target: string): RuleMistake | undefined {
  if (!EARLY_WILDCARD.test(target) || BASH_PARAMETERS.test(target)) return undefined
  const cause = '`:*` is a wildcard only at the end, and elsewhere asks for a colon'
  const fix = /:\*\s*\|.*:\*$/.test(target)
    ? 'Write one rule for each command.'
    : `Write ${code(`Bash(${target.replace(/:\*(?=.)/gs, ' *')})`)}.`
  return { cause, fix }
}
