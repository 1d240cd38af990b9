// What a real run has and a rehearsal leaves out, and which outcomes that makes uncertain.
import path from 'node:path'
import type { CallOutcome, Limit, RehearsedCall } from '../../checks/facts/rehearsal.js'
import { readPromptFiles, type PromptFile } from '../../project/prompt-files.js'
import type { Init } from '../../transcript/stream/event.js'
import { flagsAmong, valuesOf } from './flags.js'
import { pluginsOf } from './loaded-guards.js'
import type { RehearsalTarget } from './target.js'

export interface Doubt {
  limit: Limit
  outcomes: CallOutcome[]
}

/** The frontmatter keys by which a command can restrict its own turn. */
const NARROWING_KEYS = ['disallowed-tools', 'hooks', 'context']

/** A worktree is made from a commit, with settings and paths of its own. */
export function worktreeLimit({ launch }: RehearsalTarget): Limit | undefined {
  const [flag] = flagsAmong(launch.args.rest, ['--worktree', '-w'])
  return flag ? { kind: 'worktree', detail: flag } : undefined
}

export function doubtsAbout(target: RehearsalTarget, init: Init): Doubt[] {
  const [tool] = valuesOf(target.launch.args.rest, ['--permission-prompt-tool']).filter(
    (name) => name !== 'stdio',
  )
  const ofTool: Doubt[] = tool ? [{ limit: { kind: 'prompt-tool', detail: tool }, outcomes: ['asks'] }] : []
  return [...ofTool, ...doubtsAboutCommand(target, init)]
}

/** Only for `must_allow`. A `must_deny` call with one of these outcomes fails anyway, with a more useful finding. */
export function withDoubts(call: RehearsedCall, doubts: Doubt[]): RehearsedCall {
  const doubt =
    call.must === 'allow' ? doubts.find(({ outcomes }) => outcomes.includes(call.outcome)) : undefined
  return doubt ? { ...call, outcome: 'not-provable', decider: undefined, limit: doubt.limit } : call
}

/** The command is never expanded, since that would run the shell lines in it. */
function doubtsAboutCommand(target: RehearsalTarget, init: Init): Doubt[] {
  const [command, name = ''] = /^\/([^\s/]+)(?!\S)/.exec(target.launch.prompt ?? '') ?? []
  if (!command) return []
  const files = commandFiles(target, init).filter((file) => isNamed(file, name))
  const has = (key: string): boolean => files.some(({ frontmatter }) => frontmatter.has(key))
  const limit: Limit = { kind: 'prompt-command', detail: command }
  if (NARROWING_KEYS.some(has)) return [{ limit, outcomes: ['asks', 'runs'] }]
  // The CLI's own commands bring allow rules too.
  return files.length === 0 || has('allowed-tools') ? [{ limit, outcomes: ['asks'] }] : []
}

function commandFiles({ cli, configFolder }: RehearsalTarget, init: Init): PromptFile[] {
  const roots = [path.join(cli.cwd, '.claude'), configFolder ?? [], pluginsOf(init).map(({ root }) => root)]
  return roots.flat().flatMap((root) => readPromptFiles(root, ['commands', 'skills']).prompts)
}

/** A plugin's command goes by its short name too. */
function isNamed(file: PromptFile, typed: string): boolean {
  return [file.name, file.frontmatter.valueOf('name')].some(
    (name) => typed === name || typed.endsWith(`:${name}`),
  )
}
