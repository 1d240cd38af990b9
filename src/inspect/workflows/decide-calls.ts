// What becomes of the calls that a step's prompt asks for. The CLI decides each command that no rule plainly allows.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { CheckedCall, CheckedStep } from '../../checks/facts/claude-steps.js'
import { seemsToApprove } from '../../checks/facts/hook-intent.js'
import { groupBy } from '../../primitives/groups.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import { readJsonFile } from '../../project/json-file.js'
import { isRuleForTool, matchesCommand, parseRule } from '../../project/permission-rule.js'
import { settingsPaths } from '../../project/settings-files.js'
import { fixedWordsOf, sampleOf, startsWithCommand } from '../../project/workflows/prompt-calls.js'
import { NEWEST_KNOWN } from '../../project/workflows/releases.js'
import { hasUnknown, maskExpressions } from '../../project/workflows/unknown.js'
import { rehearseRules } from '../rehearse-rules.js'
import type { SourceContext } from '../sources/source.js'

/** Each set of rules takes a process. */
const MOST_RULE_SETS = 8
/** Under these, something other than the rules may allow a call. */
const OTHER_DECIDERS = ['--agent', '--permission-prompt-tool']

type Lists = Record<'allow' | 'deny', string[]>
type Decision = Pick<CheckedCall, 'outcome' | 'rule'>

export async function decideCalls(steps: CheckedStep[], root: string, context: SourceContext): Promise<void> {
  const project = settingsPaths(root).map((file) => readJsonFile(file)?.value)
  const hasApprovingHook = context.facts.repo?.componentSets[0]?.hooks.some(seemsToApprove) ?? false
  const questions = steps.flatMap((step) =>
    step.calls.flatMap((call) => {
      const rules = rulesFor(call, step, project)
      Object.assign(call, decideByRules(call, step, rules, project, hasApprovingHook))
      return call.outcome === 'undecided' ? { call, rules } : []
    }),
  )
  // Only the rules that bear on a command are passed, so the commands that have none share one process.
  const groups = [...groupBy(questions, ({ rules }) => JSON.stringify(rules)).values()]
  const limit = pLimit(availableParallelism())
  const ask = async (group: typeof questions): Promise<void> => {
    const byCommand = groupBy(group, ({ call }) => sampleOf(call))
    const calls = [...byCommand.keys()].map((text) => ({
      text,
      must: 'allow' as const,
      tool: 'Bash',
      argument: text,
    }))
    for (const { text, outcome, decider } of await rehearseRules(calls, group[0]?.rules ?? {}, context))
      for (const { call } of byCommand.get(text) ?? []) {
        if (outcome === 'runs') call.outcome = 'allowed'
        if (outcome === 'asks') call.outcome = 'not-allowed'
        if (outcome === 'denied') Object.assign(call, { outcome, rule: decider?.name })
      }
  }
  const largest = groups.sort((a, b) => b.length - a.length).slice(0, MOST_RULE_SETS)
  await Promise.all(largest.map((group) => limit(ask, group)))
}

/** The step's rules that could match the call. Nothing can answer an `ask` rule, so it denies. */
function rulesFor(call: CheckedCall, { cli }: CheckedStep, project: unknown[]): Lists {
  const settings = cli.settings.map(({ document }) => document?.value)
  const sources = cli.flags.findLast(({ name }) => name === '--setting-sources')?.values[0]?.text ?? 'project'
  const limiting = [...settings, ...(sources.includes('project') ? project : [])]
  const bearing = (rules: string[]): string[] =>
    [...new Set(rules.filter((rule) => bearsOn(rule, call)))].sort()
  const isBypassed = cli.permissionMode?.text === 'bypassPermissions'
  return {
    allow: isBypassed
      ? [call.tool]
      : bearing([...cli.allowed.map(({ text }) => text), ...listed(settings, 'allow')]),
    deny: bearing([...cli.disallowed.map(({ text }) => text), ...listed(limiting, 'deny', 'ask')]),
  }
}

/** `undecided` leaves it to the CLI. */
function decideByRules(
  call: CheckedCall,
  step: CheckedStep,
  { allow, deny }: Lists,
  project: unknown[],
  hasApprovingHook: boolean,
): Decision {
  const { tool, words } = call
  const [, server] = /^mcp__(github_(?:comment|inline_comment|ci))__/.exec(tool) ?? []
  const isAllowed = allow.some((rule) => allows(rule, call))
  const lacksServer = step.kind === 'official' && server && !step.cli.ownServers.includes(server)
  if (isAllowed && deny.length === 0 && !lacksServer) return { outcome: 'allowed' }
  // When it answers a mention, the action has the model push through a script of its own.
  if (
    words[1] === 'push' &&
    step.cli.allowed.some(({ text, isBuiltIn }) => isBuiltIn && text.includes('push'))
  )
    return { outcome: 'allowed' }
  if (isOpenEnded(step) || [...allow, ...deny].some((rule) => isUnknownRule(rule, step)))
    return { outcome: 'unknown' }
  if (isAllowed && lacksServer) return { outcome: 'not-started' }

  // Older releases of Claude Code applied the project's allow rules in any workspace.
  const rule = listed(project, 'allow').find((each) => allows(each, call))
  const isUntrusted = step.kind !== 'script' && (step.pin?.version?.earliest ?? 0) >= NEWEST_KNOWN
  if (!isAllowed && (hasApprovingHook || (rule && !isUntrusted))) return { outcome: 'unknown' }
  if (tool === 'Bash') return { outcome: 'undecided', rule }
  return deny[0] === tool
    ? { outcome: 'denied', rule: tool }
    : { outcome: isAllowed ? 'allowed' : 'not-allowed', rule }
}

/** More may be allowed than the step shows: by an expression, a file that is made in the run, a command or a classifier. */
function isOpenEnded({ cli }: CheckedStep): boolean {
  const decides = (settings: unknown): boolean =>
    !isObject(settings) ||
    ['hooks', 'sandbox', 'agent'].some((key) => key in settings) ||
    entriesOf(settings.permissions).some(([key, value]) => key === 'defaultMode' && value !== 'default')
  return (
    cli.unknown.length > 0 ||
    [...cli.directories, ...cli.mcpConfigs].some(
      ({ text, isUnknown }) => isUnknown && /^\$[^/]*$/.test(text),
    ) ||
    cli.permissionMode?.isUnknown ||
    cli.permissionMode?.text === 'auto' ||
    cli.settings.some(({ document }) => document?.syntaxError || decides(document?.value)) ||
    cli.flags.some(({ name }) => OTHER_DECIDERS.includes(name)) ||
    startsWithCommand(cli.prompt)
  )
}

function isUnknownRule(rule: string, { cli }: CheckedStep): boolean {
  const isExpanded = [...cli.allowed, ...cli.disallowed].some(
    ({ text, isUnknown }) => isUnknown && text === rule,
  )
  return isExpanded || hasUnknown(maskExpressions(rule))
}

function listed(settings: unknown[], ...lists: string[]): string[] {
  return settings
    .flatMap((each) => (isObject(each) ? entriesOf(each.permissions) : []))
    .flatMap(([list, rules]) => (lists.includes(list) && Array.isArray(rules) ? rules.map(String) : []))
}

/** What a rule's pattern starts with, up to its first wildcard or unknown part. */
function fixedStartOf(pattern = ''): string {
  return (pattern.split(/:?\*|\$/, 1)[0] ?? '').trim()
}

function bearsOn(text: string, call: CheckedCall): boolean {
  const { tool } = call
  const rule = parseRule(text)
  if (rule.tool.includes('$')) return true
  if (!isRuleForTool(rule, tool)) return false
  const start = fixedStartOf(rule.pattern)
  return tool !== 'Bash' || sampleOf(call).startsWith(start) || start.startsWith(fixedWordsOf(call).join(' '))
}

/** A prompt often names only the start of a command, so a rule for one of its longer forms counts. */
function allows(text: string, call: CheckedCall): boolean {
  const { tool } = call
  const rule = parseRule(text)
  if (tool !== 'Bash') return isRuleForTool(rule, tool)
  const isLonger = rule.tool === tool && `${rule.pattern} `.startsWith(`${fixedWordsOf(call).join(' ')} `)
  return isLonger || matchesCommand(rule, sampleOf(call))
}
