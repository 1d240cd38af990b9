import path from 'node:path'
import type { Environment } from '../../config/credentials.js'
import { runCommand, type Program } from '../../inspect/claude/command.js'

export type GitConfig = [key: string, value: string][]

/** Its message can follow a colon. */
export class GitError extends Error {}

/** A git hook, such as pre-commit, exports these, and they would point every command at the checkout's index. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/

const ALWAYS: GitConfig = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  // The copy of a commit lies in a deep folder.
  ['core.longpaths', 'true'],
]

/** Runs git in one folder. Configuration goes by the environment, since a process list shows the arguments. */
export class Git {
  private readonly program: Omit<Program, 'executable'>
  private readonly config: GitConfig

  private constructor(program: Omit<Program, 'executable'>, config: GitConfig) {
    this.program = program
    this.config = config
  }

  static at(cwd: string, env: Environment, finished: AbortSignal): Git {
    const kept = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))
    const quiet = { GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' }
    return new Git({ cwd, env: { ...Object.fromEntries(kept), ...quiet }, finished }, ALWAYS)
  }

  with({
    cwd = this.program.cwd,
    env,
    config = [],
  }: {
    cwd?: string
    env?: Environment
    config?: GitConfig
  }): Git {
    return new Git({ ...this.program, cwd, env: { ...this.program.env, ...env } }, [
      ...this.config,
      ...config,
    ])
  }

  async run(...args: string[]): Promise<string> {
    // Unlike `GIT_CONFIG_COUNT`, this variable is read by every git.
    const quoted = this.config.map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", `'\\''`)}'`)
    const env = {
      ...this.program.env,
      GIT_CONFIG_PARAMETERS: [this.program.env.GIT_CONFIG_PARAMETERS ?? [], quoted].flat().join(' ').trim(),
    }
    const { isOk, stdout, complaint } = await runCommand({ ...this.program, executable: 'git', env }, args)
    if (isOk) return stdout.replace(/\r?\n$/, '')
    if (this.program.finished?.aborted) throw new GitError('git did not finish in time')
    const reason = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? complaint.split('\n', 1)[0] ?? ''
    throw new GitError(reason.replace(/\.$/, ''))
  }

  /** For a question that git answers with "no" by exiting with 1 in silence. Any other failure is thrown. */
  ask(...args: string[]): Promise<string | undefined> {
    return this.run(...args).catch((error: GitError) => {
      if (error.message !== 'exit code 1') throw error
      return undefined
    })
  }

  /** Undefined where the repository lacks it, which a clone without blobs reports as an error. */
  commitOf(revision: string): Promise<string | undefined> {
    return this.run('rev-parse', '--quiet', '--verify', `${revision}^{commit}`).catch(() => undefined)
  }

  /** Naming the repository spares git its search, in which it refuses one of another user's, as in a container. */
  inRepository(root: string): Git {
    return this.with({ cwd: root, env: { GIT_DIR: path.join(root, '.git'), GIT_WORK_TREE: root } })
  }

  /** The same, for work that starts after hooks have run: with no login, no remote and a new deadline. */
  offline(finished: AbortSignal): Git {
    const env = { ...this.program.env, GIT_ALLOW_PROTOCOL: 'none' }
    return new Git(
      { ...this.program, env, finished },
      this.config.filter(([key]) => key.startsWith('core.') || ALWAYS.some(([own]) => own === key)),
    )
  }
}
