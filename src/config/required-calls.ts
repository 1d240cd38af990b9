// Reads `must_call`.
import { SetupError } from '../primitives/errors.js'
import type { Finding } from '../primitives/finding.js'
import { code } from '../primitives/phrases.js'
import { parseRule, splitRules, type PermissionRule } from '../project/permission-rule.js'
import { canDescribeCall, isCommandRule } from '../project/rule-calls.js'
import { ShellLine } from '../project/shell-line.js'
import { BUILT_IN_TOOLS, toolMeantBy } from '../project/tools.js'
import type { RequiredCall } from '../transcript/stream/calls.js'

const MOST_LINES = 100
/** A `#` inside brackets is part of the rule. */
const COMMENT = /(^|\s)#[^)]*$|^\s*#.*/

type Objection = Pick<Finding, 'cause' | 'fix'>

export function readRequiredCalls(typed = ''): RequiredCall[] {
  const calls = new Map<string, RequiredCall>()
  const findings: Finding[] = []
  for (const [index, line] of typed.split(/\r\n?|\n/).entries()) {
    const written = line.replace(COMMENT, '').replace(/\t/g, ' ').trim()
    const texts = splitRules(written)
    const rules = texts
      .map(parseRule)
      .map(({ tool, pattern }) => ({ tool, pattern: pattern && tidied(pattern) }))
    const objection = rules.map(objectionTo).find(Boolean) ?? objectionToList(written, texts)
    if (objection)
      findings.push({
        subject: 'must_call',
        title: `Input \`must_call\` is malformed on line ${index + 1}`,
        ...objection,
      })
    else if (rules.length > 0) calls.set(texts.join(', '), { text: texts.join(', '), rules })
  }
  if (calls.size > MOST_LINES)
    findings.push({
      title: `Input \`must_call\` holds more than ${MOST_LINES} lines`,
      fix: 'Keep those that deliver the work.',
    })
  if (findings.length > 0) throw new SetupError('input', ...findings)
  return [...calls.values()]
}

/** A stray space would make a rule that no call matches. */
function tidied(pattern: string): string {
  return /["']/.test(pattern) ? pattern.trim() : pattern.trim().replace(/ +(?= |:\*$)/g, '')
}

function objectionTo(rule: PermissionRule): Objection | undefined {
  const { tool, pattern } = rule
  const meant = toolMeantBy(tool, BUILT_IN_TOOLS)
  if (!/^([A-Z]\w*|mcp__[\w*-]+)$/.test(tool) || pattern === '') {
    return {
      cause: 'it is no permission rule',
      fix: `${meant ? `Did you mean ${code(meant)}? ` : ''}Write one a line, such as \`Bash(gh pr comment:*)\` or \`mcp__github__add_issue_comment\`.`,
    }
  }
  if (!canDescribeCall(rule))
    return {
      cause: `${code(tool)} takes no such pattern`,
      fix: `Write ${code(tool)} alone, or ${code(`${tool}(parameter:value)`)}.`,
    }
  if (isCommandRule(rule) && new ShellLine(rule.pattern).commands.length > 1)
    return {
      cause: 'it holds several commands',
      fix: 'Give each command that must succeed a line of its own.',
    }
  return undefined
}

/** YAML folds a list into one line, where it would read as alternatives, and one success would do for all. */
function objectionToList(line: string, rules: string[]): Objection | undefined {
  const between = rules.reduce((rest, rule) => rest.replace(rule, '\0'), line)
  if (!/\0\s*\0/.test(between)) return undefined
  return {
    cause: 'only a space separates two rules',
    fix: 'Give each required call a line of its own, and in YAML start the list with `|`. Put a comma between alternatives.',
  }
}
