// The steps of this Action. A pull request that asks less of one has loosened the check.
import { ignoreText } from '../../checks/judge/ignores.js'
import { toolRules } from '../../config/beta-flags.js'
import { isInlineJson } from '../../config/documents.js'
import { ignoreOn } from '../../config/ignores.js'
import { INPUTS, type Input } from '../../config/inputs.js'
import { splitLines } from '../../config/values.js'
import { splitWords } from '../../config/words.js'
import { Tree } from '../../project/tree.js'
import { addFlags, emptyCli, type OpenFile, type StepCli } from '../../project/workflows/cli.js'
import { readArguments } from '../../project/workflows/flags.js'
import { localPath } from '../../project/workflows/local-files.js'
import { FLAG_OF_INPUT } from '../../project/workflows/releases.js'
import type { ClaudeStep } from '../../project/workflows/step.js'
import { givenIn, maskExpressions } from '../../project/workflows/unknown.js'
import { digestOf, keyItem, type Item, type Role } from './item.js'
import { POLICY_ROLES } from './policy.js'
import { NEUTRAL_INPUTS } from './steps.js'

// prettier-ignore
const NEUTRAL = [
  'max_cost_usd', 'max_daily_cost_usd', 'max_pull_request_cost_usd', 'max_retries', 'max_turns', 'hard_budget', 'record_spend', 'spend_days',
  'model', 'anthropic_model', 'fallback_model', 'system_prompt', 'append_system_prompt', 'json_schema', 'claude_version', 'comment', 'label',
  'upload_artifact', 'artifact_name', 'retention_days', 'keep_prompt',
]
const READ_WITH_THE_CLI = ['claude_args', 'settings', 'mcp_config', 'allowed_tools', 'disallowed_tools']
const ROLES: Record<string, Role | undefined> = {
  ...POLICY_ROLES,
  must_call: 'limits',
  redact: 'limits',
  only_new: 'grants',
}

/** It sends no prompt, and so only limits what can be merged. */
export function isCheckingStep({ kind, inputs }: ClaudeStep): boolean {
  const textOf = (name: string): string => inputs.get(name)?.text.trim().toLowerCase() ?? ''
  return (
    kind === 'headless-gate' &&
    ['check', 'replay', 'spend'].includes(textOf('mode')) &&
    textOf('project_config') !== 'load'
  )
}

export function cliOfOwnStep({ inputs }: ClaudeStep, tree: Tree): StepCli {
  const cli = emptyCli()
  const open: OpenFile = (given) => {
    const file = localPath(given, inputs.get('working_directory')?.text)
    return file === undefined ? undefined : { file, text: tree.textOf(file) }
  }
  for (const name of READ_WITH_THE_CLI) {
    const written = inputs.get(name)
    const text = maskExpressions(written?.text ?? '').trim()
    if (!written || !text) continue
    const values = name.endsWith('_tools')
      ? [toolRules(splitLines(text))]
      : isInlineJson(text)
        ? [text]
        : splitLines(text)
    try {
      const flags =
        name === 'claude_args'
          ? readArguments(splitWords(text))
          : { flags: [{ name: FLAG_OF_INPUT.get(name) ?? '--settings', values }], operands: [] }
      addFlags(cli, flags.flags, written, open)
      cli.unknown.push(...flags.operands.map((word) => ({ ...givenIn(written, word), isUnknown: true })))
    } catch {
      // The step would refuse it too, but an expression may hold the missing quote.
      cli.unknown.push({ ...givenIn(written), isUnknown: true })
    }
  }
  return cli
}

export function ownInputItems({ inputs }: ClaudeStep): Item[] {
  return [...inputs].flatMap(([name, { text, at }]): Item[] => {
    if (READ_WITH_THE_CLI.includes(name) || !text.trim()) return []
    if (NEUTRAL.includes(name) || NEUTRAL_INPUTS.includes(name)) return [keyItem(name, text, at, 'informs')]
    const role = Object.hasOwn(ROLES, name) ? ROLES[name] : undefined
    const item = { kind: 'own step', at } as const
    if (name === 'approvers')
      return [{ ...item, name, role: 'limits', value: entriesIn(name, text).sort().join(', ') }]
    if (name === 'max_context_tokens' && Number(text))
      return [{ ...item, name, role: 'limits', value: text, rank: Number(text) }]
    if (!role || text.includes('${{'))
      return [{ ...item, name, role: 'unknown', meanings: [digestOf([name, text])] }]
    if (name === 'redact')
      return entriesIn(name, text).map((entry) => ({ ...item, name, role, meanings: [digestOf(entry)] }))
    return entriesIn(name, text).flatMap((entry) =>
      entry === 'false' ? [] : { ...item, name: `${name}: ${entry}`, role },
    )
  })
}

function entriesIn(name: string, text: string): string[] {
  if (name === 'ignore')
    return splitLines(text).flatMap((line) => [ignoreOn(line) ?? []].flat().map(ignoreText))
  if (name.startsWith('must_')) return splitLines(text).filter((line) => !line.startsWith('#'))
  const parsed = (INPUTS as Record<string, Input>)[name]?.type.parser.safeParse(text)
  return [parsed?.data ?? text].flat().map(String)
}
