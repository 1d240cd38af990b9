// The part of the configuration that says how to start the CLI.
import type { Call } from '../checks/facts/rehearsal.js'
import { SetupError } from '../primitives/errors.js'
import { entriesOf, isObject } from '../primitives/json.js'
import { readJsonFile, type JsonDocument } from '../project/json-file.js'
import type { DeclaredServer } from '../project/servers.js'
import {
  SETTINGS_SOURCES,
  settingsPath,
  settingsPaths,
  type SettingsSource,
} from '../project/settings-files.js'
import { readCalls } from './calls.js'
import type { ClaudeArgs } from './claude-args.js'
import { resolveCredentials, type Credentials, type Environment } from './credentials.js'
import { isInlineJson, readDocument, readTextFile, requireSyntax } from './documents.js'
import { readUserFolders, type UserFolders } from './folders.js'
import { foldersFor } from './plugin-dirs.js'
import type { Inputs } from './read-inputs.js'
import { splitLines } from './values.js'

/** Runs one reading step and records what it refuses, so that all are reported at once. */
export type Attempt = <T>(read: () => T) => T | undefined

/** These events give secrets to a workflow that may have checked out a stranger's code. */
export const UNTRUSTED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment']

export interface Launch extends UserFolders {
  /** Absent in `check`, as are the credentials. */
  prompt?: string
  credentials?: Credentials
  args: ClaudeArgs
  pluginDirs: string[]
  /** Set when the step names no plugin, and is to load those that the repository ships. */
  findsPlugins?: boolean
  /** The CLI is told that the checkout is trusted, and gets the plugins that it enables. */
  isTrusted?: boolean
  mcpConfigs: JsonDocument[]
  settings: JsonDocument[]
  /** Absent when all of the CLI's sources load. */
  settingSources?: string[]
  /** To be rehearsed before the prompt. */
  calls: Call[]
  /** Says why the checkout's configuration stays out. */
  projectNote?: string
  /** Set for a base commit, whose hooks run only in a rehearsal, and whose servers start only if this says so. */
  shouldStartServer?(server: DeclaredServer): boolean
  /** Such a commit's hooks run after all, to tell whether one that fails at the start did so before. */
  runsStartHooks?: boolean
}

export function readLaunch(
  inputs: Inputs,
  args: ClaudeArgs,
  directory: string,
  env: Environment,
  attempt: Attempt,
): Launch {
  const readAll = (typed: string[], read: (entry: string) => JsonDocument): JsonDocument[] =>
    typed.flatMap((entry) => attempt(() => read(entry)) ?? [])
  const mcpInput = inputs.mcp_config ?? ''
  const typedMcp = [
    ...(isInlineJson(mcpInput) ? [mcpInput] : splitLines(mcpInput)),
    ...args.taken['--mcp-config'],
  ]
  const typedSettings = [...(inputs.settings ? [inputs.settings] : []), ...args.taken['--settings']]
  const pluginDirs = [...inputs.plugin_dirs, ...args.taken['--plugin-dir']]

  const launch: Launch = {
    args,
    pluginDirs: [...new Set(pluginDirs.flatMap((typed) => foldersFor(typed, directory)))],
    mcpConfigs: readAll(typedMcp, (typed) =>
      requireSyntax('mcp_config', readDocument('mcp_config', typed, directory)),
    ),
    // One broken file goes to the CLI and fails `settings`. Several have to be merged, and so must parse.
    settings: readAll(typedSettings, (typed) => {
      const document = readDocument('settings', typed, directory)
      return typedSettings.length > 1 ? requireSyntax('settings', document) : document
    }),
    calls: attempt(() => readCalls(inputs)) ?? [],
    ...chooseSources(inputs, args, env),
    ...attempt(() => readUserFolders(inputs, directory)),
  }
  const namesPlugins =
    pluginDirs.length + inputs.plugins.length > 0 ||
    args.rest.some((word) => /^--(plugin-url|bare|safe-mode)/.test(word))
  launch.findsPlugins = inputs.mode === 'check' && !namesPlugins && loadsProject(launch)
  launch.isTrusted = inputs.trust_workspace === true && loadsProject(launch)
  if (inputs.mode === 'run') {
    launch.prompt = attempt(() => readPrompt(inputs, directory))
    launch.credentials = attempt(() => findCredentials(inputs, launch, directory, env))
  }
  return launch
}

export function loadsProject(launch: Pick<Launch, 'args' | 'settingSources'>): boolean {
  return (launch.settingSources?.includes('project') ?? true) && !launch.args.rest.includes('--restricted')
}

/** Under these flags the CLI loads nothing of the project's but its settings, and no installed plugin. */
export function loadsPlugins({ args }: Launch): boolean {
  return !args.rest.some((flag) => ['--bare', '--safe-mode'].includes(flag))
}

export function chooseSources(
  inputs: Inputs,
  args: ClaudeArgs,
  env: Environment,
): Pick<Launch, 'settingSources' | 'projectNote'> {
  const event = env.GITHUB_EVENT_NAME ?? ''
  const ignored = "The checkout's settings, hooks and `.mcp.json` are ignored"
  if (inputs.project_config === 'ignore') {
    return { settingSources: ['user'], projectNote: `${ignored} (\`project_config: ignore\`).` }
  }
  if (inputs.project_config === 'auto' && UNTRUSTED_EVENTS.includes(event)) {
    const why = `on \`${event}\` they could come from an untrusted pull request. Set \`project_config: load\` if you trust them.`
    return { settingSources: ['user'], projectNote: `${ignored}: ${why}` }
  }
  // `user` is our own empty folder, and it records the plugins that we install.
  const typed = args.taken['--setting-sources'].at(-1)
  return typed === undefined
    ? {}
    : { settingSources: [...new Set(['user', ...(typed.match(/[^\s,]+/g) ?? [])])] }
}

function readPrompt({ prompt, prompt_file: file }: Inputs, directory: string): string {
  if (prompt && file) {
    throw new SetupError('input', {
      title: 'Both `prompt` and `prompt_file` are set',
      fix: 'Keep one of them.',
    })
  }
  const text = file ? readTextFile('prompt_file', file, directory) : prompt
  // The CLI takes a command only at the very start.
  if (text?.trim()) return text.replace(/^\s+(?=\/)/, '')
  throw new SetupError(
    'input',
    file
      ? { title: 'Input `prompt_file` names an empty file', fix: 'Write the prompt in it.' }
      : {
          title: 'No prompt',
          fix: 'Set the input `prompt` or `prompt_file`. To check only the set-up, use `check`.',
        },
  )
}

/** Settings can hold credentials too, as `env` or `apiKeyHelper`. */
function findCredentials(inputs: Inputs, launch: Launch, directory: string, env: Environment): Credentials {
  const project = loadsProject(launch) ? readJsonFile(settingsPath(directory)) : undefined
  const settings = [project, ...launch.settings].map((document) => document?.value).filter(isObject)
  const fromSettings = settings
    .flatMap((each) => entriesOf(each.env))
    .map(([name, value]) => [name, String(value)])
  const hasKeyHelper = settings.some((each) => each.apiKeyHelper)
  return resolveCredentials(inputs, { ...Object.fromEntries(fromSettings), ...env }, hasKeyHelper)
}

/** The project's settings files that this launch loads. */
export function loadedSettingsPaths(launch: Launch, directory: string): string[] {
  const isLoaded = (source: SettingsSource): boolean =>
    source === 'project' ? loadsProject(launch) : (launch.settingSources?.includes(source) ?? true)
  return settingsPaths(directory, SETTINGS_SOURCES.filter(isLoaded))
}
