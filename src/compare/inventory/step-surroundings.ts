// What surrounds a step that runs Claude Code: its triggers, conditions, variables and token, and the steps before it.
import { isDeepStrictEqual } from 'node:util'
import type { Place } from '../../primitives/finding.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import { syntaxOf } from '../../project/shell.js'
import type { Tree } from '../../project/tree.js'
import type { ClaudeStep } from '../../project/workflows/step.js'
import { maskExpressions } from '../../project/workflows/unknown.js'
import { entryAt, parseWritten, type Written } from '../../project/workflows/written.js'
import { digestOf, keyItem, type Item } from './item.js'
import { isCheckingStep } from './own-steps.js'
import type { Reading } from './reading.js'
import { variableItem } from './settings.js'

const NEUTRAL_KEYS = [
  'name',
  'id',
  'run-name',
  'description',
  'author',
  'branding',
  'timeout-minutes',
  'concurrency',
  'outputs',
]
const HOSTED_RUNNER = /^(ubuntu|macos|windows)-[\w.-]+$/
/** A line or an earlier step with one of these can change what Claude Code loads or may do. */
const TOUCHES_CLAUDE =
  /\.claude|\bclaude (config|mcp|plugin)|ANTHROPIC_|CLAUDE_|\.mcp\.json|GITHUB_(ENV|PATH)|^export |secrets\.|pr checkout|"(ref|repository)":|persist-credentials":"?false/
const DEFAULT_TYPES = new Map(
  ['pull_request', 'pull_request_target'].map((event) => [event, ['opened', 'synchronize', 'reopened']]),
)

export function surroundingItems(step: ClaudeStep, reading: Reading): Item[] {
  const onlyChecks = isCheckingStep(step)
  const keys = step.scopes.flatMap((scope, index) =>
    [...scope.keys].flatMap(([key, written]): Item[] => {
      const isOwn = index === step.scopes.length - 1 && ['uses', 'with', 'run'].includes(key)
      if (isOwn || key === 'on' || key === 'permissions' || NEUTRAL_KEYS.includes(key)) return []
      if (key === 'runs-on' && HOSTED_RUNNER.test(written.text)) return []
      if (key === 'env' && isObject(written.value))
        return [...written.entries].map(([name, { value, at }]) => ({
          ...variableItem(name, value, reading),
          at,
        }))
      return [keyItem(`${scope.kind} ${key}`, written.value, written.at)]
    }),
  )
  const items = [...keys, ...triggerItems(step, onlyChecks), ...earlierItems(step, reading)]
  // For a step that only checks, a condition or a lost trigger is a way not to run.
  return onlyChecks
    ? items.map((item) => (item.role === 'informs' ? item : { ...item, kind: 'own step' }))
    : [...items, ...tokenItems(step)]
}

/** A new version of another action is no change to what Claude Code may do. */
export function withoutPins(text: string): string {
  return text.replace(/(uses["']?: *["']?[\w./-]+)@[\w.-]+( *#.*)?/g, '$1')
}

/** Undefined for a file that is no YAML, which GitHub does not run. */
export function documentOf(file: string, tree: Tree): Written | undefined {
  return tree.once(`workflow ${file}`, () => {
    try {
      return parseWritten(file, tree.textOf(file) ?? '')
    } catch {
      return undefined
    }
  })
}

function triggerItems({ triggers }: ClaudeStep, onlyChecks: boolean): Item[] {
  const role = onlyChecks ? 'limits' : 'grants'
  return [...triggers].flatMap(([event, { at, value }]): Item[] => {
    const { types, ...filters } = isObject(value) ? value : {}
    // When a schedule fires says nothing of who starts it.
    const rest = event === 'schedule' ? [] : entriesOf(filters)
    const names = types === undefined ? (DEFAULT_TYPES.get(event) ?? ['*']) : [types].flat().map(String)
    const meaning = digestOf(Object.fromEntries(rest))
    return names.map((type) => ({
      kind: 'trigger',
      name: `${event}: ${type}`,
      role,
      at,
      isUncertain: rest.length > 0,
      meanings: [`${event} ${type} ${meaning}`],
      value: rest.length > 0 ? 'with filters' : undefined,
    }))
  })
}

function tokenItems({ permissions, at: stepAt }: ClaudeStep): Item[] {
  const grant = (name: string, at: Place): Item => ({ kind: 'token', name, role: 'grants', at })
  // The repository's default is unknown, and lets it read the contents at least.
  if (!permissions)
    return [
      { ...grant('the repository’s default permissions', stepAt), role: 'hides' },
      grant('contents: read', stepAt),
    ]
  if (!isObject(permissions.value)) return [grant(permissions.text, permissions.at)]
  return [...permissions.entries].flatMap(([scope, { text, at }]) =>
    text === 'none' ? [] : grant(`${scope}: ${text}`, at),
  )
}

function earlierItems({ scopes, script }: ClaudeStep, { tree, workflows }: Reading): Item[] {
  const isClaudeStep = (at: Place): boolean =>
    workflows.steps.some((step) =>
      step.scopes.some((scope) => scope.kind === 'step' && isDeepStrictEqual(scope.at, at)),
    )
  const steps = scopes.flatMap(({ kind, at }, index) => {
    const outer = scopes[index - 1]
    if (kind !== 'step' || !outer) return []
    const document = documentOf(at.file, tree)
    const all =
      outer.kind === 'job'
        ? entryAt(document, 'jobs', outer.name, 'steps')
        : entryAt(document, 'runs', 'steps')
    return [...(all?.entries.values() ?? [])].filter(
      (each) => (each.at.line ?? 0) < (at.line ?? 0) && !isClaudeStep(each.at),
    )
  })
  const earlier = steps.flatMap(({ value, at }) => {
    const text = withoutPins(JSON.stringify(isObject(value) ? { ...value, name: undefined } : value))
    return TOUCHES_CLAUDE.test(text) ? { ...keyItem('an earlier step', text, at), slot: 'earlier' } : []
  })
  return [
    ...earlier,
    ...(script
      ? linesAround(script.text).map((line) => keyItem('a line of the script', line, script.at))
      : []),
  ]
}

/** What stands before `claude` on its line, such as a variable or `sudo`, and the other lines that touch it. */
function linesAround(script: string): string[] {
  const text = maskExpressions(script)
  return syntaxOf(text).flatMap((node) => {
    if (node.type !== 'Command') return []
    const line = text.slice(node.pos, node.end)
    const before =
      /^(.*?)(@anthropic-ai\/claude-code|\bclaude\b(?! (config|mcp|plugin)))(?![\w./-]*\.\w)/s.exec(line)?.[1]
    const isCall = before !== undefined && !/^(echo|printf|cat|gh|git)\b|^\w+=["'][^"']*$/.test(before)
    return isCall
      ? before.replace(/^timeout \S+|\s+/g, '')
        ? before
        : []
      : TOUCHES_CLAUDE.test(line)
        ? line
        : []
  })
}
