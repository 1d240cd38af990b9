// The workflow steps that run Claude Code: what each gives its CLI, and its inputs one by one.
import type { ItemKind } from '../../checks/facts/change.js'
import { isObject } from '../../primitives/json.js'
import { someOf } from '../../primitives/phrases.js'
import { JsonDocument } from '../../project/json-file.js'
import { baseNameOf } from '../../project/tree.js'
import type { JsonSource, StepCli } from '../../project/workflows/cli.js'
import { FLAG_OF_INPUT, mayHaveInput, type ActionKind } from '../../project/workflows/releases.js'
import type { ClaudeStep } from '../../project/workflows/step.js'
import { maskExpressions, unmask, type Given } from '../../project/workflows/unknown.js'
import { digestOf, keyItem, type Item, type Role } from './item.js'
import { cliOfOwnStep, isCheckingStep, ownInputItems } from './own-steps.js'
import type { Reading } from './reading.js'
import { remoteStepItems } from './remote-steps.js'
import { ruleItem } from './rule-items.js'
import { serverItems } from './servers.js'
import { permissionMode, settingItems } from './settings.js'
import { surroundingItems, withoutPins } from './step-surroundings.js'

// prettier-ignore
const NEUTRAL_FLAGS = [
  '--model', '--fallback-model', '--effort', '--max-turns', '--max-budget-usd', '--system-prompt', '--system-prompt-file',
  '--append-system-prompt', '--append-system-prompt-file', '--json-schema', '--output-format', '--input-format', '--verbose', '--name',
  '--debug', '--include-partial-messages', '--no-session-persistence',
]
const LIMITING_FLAGS = ['--strict-mcp-config', '--disable-slash-commands', '--restricted']
/** Their effect is all in what the CLI gets. */
const READ_WITH_THE_CLI = [
  'claude_args',
  'settings',
  'plugins',
  'plugin_marketplaces',
  'track_progress',
  ...FLAG_OF_INPUT.keys(),
]
// prettier-ignore
export const NEUTRAL_INPUTS = [
  'prompt', 'prompt_file', 'direct_prompt', 'override_prompt', 'anthropic_api_key', 'claude_code_oauth_token', 'timeout_minutes',
  'use_sticky_comment', 'branch_prefix', 'branch_name_template', 'include_fix_links', 'display_report', 'classify_inline_comments',
  'bot_id', 'bot_name', 'use_node_cache',
]
const STARTER_INPUTS = ['allowed_non_write_users', 'allowed_bots']

export function stepItems(reading: Reading): Item[] {
  const { tree, workflows } = reading
  const files = new Set(workflows.steps.flatMap((step) => step.files.filter((file) => tree.kindOf(file))))
  const byBytes = (file: string, role: Role): Item => ({
    kind: 'file',
    name: file,
    role,
    at: { file },
    meanings: [file + tree.idOf(file)],
  })
  return [
    ...workflows.steps.flatMap((step) => itemsOf(step, reading)),
    ...remoteStepItems(reading),
    // Other jobs, and the steps that do not touch Claude Code.
    ...[...files].map((file) => byBytes(file, 'informs')),
    ...workflows.unparsed.map(({ file }) => byBytes(file, 'unknown')),
  ].map((item) => ({ ...item, at: item.at && { ...item.at, file: tree.onDisk(item.at.file) } }))
}

function itemsOf(step: ClaudeStep, reading: Reading): Item[] {
  const { kind, at, pin, workflow, key, triggers } = step
  const name = [baseNameOf(workflow), key].filter(Boolean).join(' / ')
  const cli = step.cli ?? cliOfOwnStep(step, reading.tree)
  const onlyChecks = isCheckingStep(step)
  const parts = [
    ...cliItems(cli, step, reading),
    ...(kind === 'headless-gate' ? ownInputItems(step) : kind === 'script' ? [] : inputItems(step, kind)),
    ...surroundingItems(step, reading),
    ...(pin ? [{ ...keyItem('the pin', pin.ref, at, 'informs'), value: pin.ref }] : []),
  ]
  const shown = (values: string[]): { digest: string; shown: string } => ({
    digest: '',
    shown: someOf(values, 3),
  })
  const granted = [
    cli.permissionMode?.text ?? [],
    cli.allowed.flatMap(({ text, isBuiltIn }) => (isBuiltIn ? [] : text)),
  ].flat()
  const fields = { on: shown([...triggers.keys()]), ...(granted.length > 0 && { allows: shown(granted) }) }
  return [
    {
      kind: 'step',
      name,
      role: onlyChecks ? 'limits' : 'grants',
      at,
      fields,
      variant: digestOf([kind, pin?.action.toLowerCase(), onlyChecks]),
      slot: name,
    },
    ...parts.map((item): Item => ({ ...item, parent: { kind: 'step', name }, isPartOfParent: true })),
  ]
}

function cliItems(cli: StepCli, step: ClaudeStep, reading: Reading): Item[] {
  const grants = (kind: ItemKind, list: Given[], shown = (text: string): string => text): Item[] =>
    list.map(({ text, at }) => ({
      kind,
      name: shown(text),
      role: kind === 'plugin' ? 'guards' : 'grants',
      at,
      meanings: [digestOf(text)],
    }))
  const withoutLogin = (text: string): string =>
    text.replace(/\/\/[^/@]+@|\?.*/g, (part) => (part.startsWith('?') ? '' : '//'))
  const { allowed, disallowed, permissionMode: mode, settings, mcpConfigs, unknown } = cli
  const prompt = cli.prompt && {
    ...keyItem('the prompt', cli.prompt.text, cli.prompt.at, 'informs'),
    kind: 'instructions' as const,
  }
  // Another step, or any line of the script, may be what gives such a value.
  const open = [
    ...unknown,
    ...allowed,
    ...disallowed,
    ...settings,
    ...mcpConfigs,
    ...cli.plugins,
    ...(mode ? [mode] : []),
  ].find(({ isUnknown }) => isUnknown)
  return [
    ...allowed.map(({ text, at }) => ruleItem(text, { kind: 'allow rule', role: 'grants', at })),
    ...disallowed.map(({ text, at }) => ruleItem(text, { kind: 'deny rule', role: 'limits', at })),
    ...(mode ? [permissionMode('--permission-mode', mode.text, mode.at)] : []),
    ...settings.flatMap((source) =>
      sourceItems(source, (document) => settingItems([{ document, value: document.value }], false, reading)),
    ),
    ...mcpConfigs.flatMap((source) =>
      sourceItems(source, (document) => serverItems({ document, path: [], value: document.value }, reading)),
    ),
    ...grants(
      'server',
      cli.ownServers.map((text) => ({ text, at: step.at, isUnknown: false })),
    ),
    ...grants('plugin', cli.plugins, withoutLogin),
    ...grants('marketplace', cli.marketplaces, withoutLogin),
    ...grants('directory', cli.directories),
    ...cli.flags.map(({ name, values, at }): Item => {
      const item = keyItem(
        name,
        values.map(({ text }) => text),
        at,
        NEUTRAL_FLAGS.includes(name) ? 'informs' : 'unknown',
      )
      return LIMITING_FLAGS.includes(name) ? { ...item, kind: 'setting', role: 'limits' } : item
    }),
    ...(prompt ? [prompt] : []),
    ...(open
      ? [
          keyItem(
            'what an expression or a variable gives the CLI',
            step.files.map((file) => withoutPins(reading.tree.textOf(file) ?? '')),
            open.at,
          ),
        ]
      : []),
  ]
}

function sourceItems({ document, text, at }: JsonSource, read: (document: JsonDocument) => Item[]): Item[] {
  if (!document || document.syntaxError || !isObject(document.value))
    return [keyItem('JSON that cannot be read', [text, document?.text], at)]
  return read(document).map((item) => ({ ...item, at: item.at ?? at }))
}

function inputItems({ inputs, pin, cli }: ClaudeStep, kind: ActionKind): Item[] {
  const given = [...inputs].flatMap(([name, { text, value, at }]): Item[] => {
    // It does nothing under this pin, and may under the next.
    if (!mayHaveInput(kind, pin?.version, name)) return [{ ...keyItem(name, value, at), role: 'hides' }]
    if (READ_WITH_THE_CLI.includes(name)) return []
    if (!STARTER_INPUTS.includes(name))
      return [keyItem(name, value, at, NEUTRAL_INPUTS.includes(name) ? 'informs' : 'unknown')]
    return maskExpressions(text)
      .split(/[,\n]/)
      .flatMap((each) =>
        each.trim() ? { kind: 'starters', name: `${name}: ${unmask(each.trim())}`, role: 'grants', at } : [],
      )
  })
  const needsNoMention = kind === 'official' && cli?.prompt
  return [
    ...given.filter(({ name }) => !/prompt(_file)?$/.test(name) || !cli?.prompt),
    ...(needsNoMention
      ? [
          {
            kind: 'starters',
            name: 'with a prompt, it waits for no mention',
            role: 'grants',
            at: needsNoMention.at,
          } as const,
        ]
      : []),
  ]
}
