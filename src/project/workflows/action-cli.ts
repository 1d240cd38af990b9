// From the inputs of Anthropic's actions to what their CLI gets.
import type { Place } from '../../primitives/finding.js'
import { readClaudeArgs } from './claude-args.js'
import { addFlags, emptyCli, jsonSource, type Grant, type OpenFile, type StepCli } from './cli.js'
import { RULE_FLAGS } from './flags.js'
import { FLAG_OF_INPUT, mayHaveInput, release, V1, type ActionKind, type Version } from './releases.js'
import { givenIn, maskExpressions, replaceUnknown, type Given } from './unknown.js'
import { writtenText, type Written } from './written.js'

export interface ActionCall {
  kind: ActionKind
  version: Version | undefined
  inputs: Map<string, Written>
  events: string[]
  at: Place
}

/** An input that is not empty, and that this version may read. */
type Input = (name: string) => Written | undefined

const PULL_REQUEST_SERVERS = ['github_inline_comment', 'github_ci']
/** From this release on, `acceptEdits` and a script that pushes stand in for wider rules. */
const ACCEPTS_EDITS = release(1, 72)

export function cliOfAction(call: ActionCall, open: OpenFile): StepCli {
  const { kind, version, inputs, events } = call
  const input: Input = (name) =>
    mayHaveInput(kind, version, name) && inputs.get(name)?.text.trim() ? inputs.get(name) : undefined
  const cli = emptyCli()
  const settings = input('settings')
  if (settings) cli.settings.push(jsonSource(givenIn(settings), open))
  cli.plugins.push(...linesOf(input('plugins')))
  cli.marketplaces.push(...linesOf(input('plugin_marketplaces')))
  cli.prompt = promptOf(input, open)

  for (const [name, flag] of FLAG_OF_INPUT) {
    const written = input(name)
    if (!written) continue
    const text = maskExpressions(written.text)
    const isList = kind === 'official' && RULE_FLAGS.includes(flag)
    const value = isList ? text.replace(/#[^,\n]+/g, '').replace(/\s*[,\n]\s*/g, ',') : text.trim()
    addFlags(cli, [{ name: flag, values: [value] }], written, open)
  }

  const args = input('claude_args')
  const answers = kind === 'official' ? answersMentions(input, version) : 'never'
  if (kind === 'official') {
    const asked = emptyCli()
    if (args) addFlags(asked, readClaudeArgs(args, version, false).flags, args, () => undefined)
    const tools = [...cli.allowed, ...asked.allowed].map(({ text }) => text)
    cli.ownServers = ownServers(tools, input, answers !== 'never')
    addBuiltIn(cli, call, input, answers !== 'never')
  }
  if (args) {
    const isPullRequest = events.some((event) => event.startsWith('pull_request'))
    const starts = (server: string): boolean => isPullRequest || !PULL_REQUEST_SERVERS.includes(server)
    const hasOwnServers = answers !== 'perhaps' && cli.ownServers.some(starts)
    const { flags, unknown, losses } = readClaudeArgs(args, version, hasOwnServers)
    addFlags(cli, flags, args, open)
    cli.unknown.push(...unknown.map((word) => givenIn(args, word)))
    cli.losses.push(...losses)
  }
  return cli
}

function linesOf(written: Written | undefined): Given[] {
  const lines = maskExpressions(written?.text ?? '').split('\n')
  return lines.flatMap((line) => (written && line.trim() ? givenIn(written, line.trim()) : []))
}

function promptOf(input: Input, open: OpenFile): StepCli['prompt'] {
  const inline = input('prompt') ?? input('override_prompt') ?? input('direct_prompt')
  if (inline) return { ...givenIn(inline), written: inline }
  const path = input('prompt_file')
  if (!path) return undefined
  const { file = '', text } = open(path.text.trim()) ?? {}
  if (text === undefined) return { ...givenIn(path), isUnknown: true, written: path }
  const written = writtenText(file, text)
  return { ...givenIn(written, written.text), written }
}

/** The action's "tag mode", in which it keeps a comment up to date and brings the tools to commit. */
function answersMentions(input: Input, version: Version | undefined): 'always' | 'perhaps' | 'never' {
  if (version && version.latest < V1) return input('mode')?.text === 'agent' ? 'never' : 'always'
  const [prompt, tracks] = [input('prompt'), input('track_progress')]
  if (!prompt || tracks?.text === 'true') return 'always'
  const mayBeEmpty = !replaceUnknown(maskExpressions(prompt.text), '').trim()
  return mayBeEmpty || (tracks && givenIn(tracks).isUnknown) ? 'perhaps' : 'never'
}

function signsCommits(input: Input): boolean {
  return input('use_commit_signing')?.text === 'true'
}

function ownServers(tools: string[], input: Input, answers: boolean): string[] {
  const isNamed = (server: string): boolean =>
    tools.some((tool) => `${tool}__`.startsWith(`mcp__${server}__`))
  return Object.entries({
    github_comment: answers || isNamed('github_comment'),
    github_file_ops: signsCommits(input),
    github_inline_comment: isNamed('github_inline_comment') || isNamed('github'),
    github_ci: answers || isNamed('github_ci'),
    github: isNamed('github'),
  }).flatMap(([server, starts]) => (starts ? server : []))
}

function addBuiltIn(cli: StepCli, { version, at }: ActionCall, input: Input, answers: boolean): void {
  const latest = version?.latest ?? Infinity
  const grant = (text: string): Grant => ({ text, at, isUnknown: false, isBuiltIn: true })
  const isOlder = latest < ACCEPTS_EDITS
  if (latest < V1) {
    const isAllowed = (tool: string): boolean => answers && cli.allowed.some(({ text }) => text === tool)
    cli.disallowed.push(...['WebSearch', 'WebFetch'].filter((tool) => !isAllowed(tool)).map(grant))
  }
  if (answers || latest < V1)
    cli.allowed.push(
      ...['Glob', 'Grep', 'LS', 'Read', ...(isOlder ? ['Edit', 'MultiEdit', 'Write'] : [])].map(grant),
    )
  if (!answers) return
  if (!isOlder) cli.permissionMode = grant('acceptEdits')
  const commands = isOlder
    ? ['git add', 'git commit', 'git rm', 'git push', 'git status', 'git diff', 'git log']
    : ['git add', 'git commit', 'git rm', '$GITHUB_ACTION_PATH/scripts/git-push.sh']
  const toCommit =
    signsCommits(input) && !input('ssh_signing_key')
      ? ['mcp__github_file_ops__commit_files', 'mcp__github_file_ops__delete_files']
      : commands.map((command) => `Bash(${command}:*)`)
  const toReadCi = ['get_ci_status', 'get_workflow_run_details', 'download_job_log'].map(
    (tool) => `mcp__github_ci__${tool}`,
  )
  cli.allowed.push(...['mcp__github_comment__update_claude_comment', ...toReadCi, ...toCommit].map(grant))
}
