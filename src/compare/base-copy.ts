// Gets the base commit ready. This comes before any of the checkout's hooks and servers runs, since git holds the token.
import { mkdirSync, realpathSync } from 'node:fs'
import path from 'node:path'
import type { MissingBase } from '../checks/facts/change.js'
import type { Config } from '../config/config.js'
import { withoutRunnerPowers } from '../inspect/claude/environment.js'
import { MARKER_VARIABLE } from '../inspect/claude/platform.js'
import { scratchFolder, type StepContext } from '../inspect/inspect.js'
import { reasonOf } from '../primitives/errors.js'
import { code } from '../primitives/phrases.js'
import { isInside } from '../project/folders.js'
import { checkOutBase, type TreeFacts } from './git/base-tree.js'
import { wantedBase, type WantedBase } from './git/event-base.js'
import { Git, GitError } from './git/git.js'
import { findBase } from './git/merge-base.js'
import { openGitCheckout, scratchRepository } from './git/scratch-repository.js'

/** Of `timeout_minutes`, so that a remote that hangs leaves time for the check. */
const SHARE_OF_TIME = 1 / 3

export interface BaseCopy extends TreeFacts {
  wanted: WantedBase
  commit: string
  /** The folder that holds both the workspace and the repository, and its twin for the base. */
  from: string
  to: string
  /** The top of the checkout's repository. */
  root: string
}

/** Undefined where the step has no use for a base. */
export async function copyBase(
  config: Config,
  context: StepContext,
): Promise<BaseCopy | MissingBase | undefined> {
  const { inputs } = config
  if (inputs.mode !== 'check' || config.errors.length > 0) return undefined
  const wanted = inputs.compare_version ? undefined : wantedBase(inputs, context.host.env)
  if (!wanted) return inputs.only_new ? { cause: whyNoneIsWanted(config) } : undefined
  try {
    return await checkOut(wanted, config, context)
  } catch (error) {
    return { origin: wanted.origin, cause: reasonOf(error) }
  }
}

function whyNoneIsWanted({ inputs }: Config): string {
  if (inputs.compare_version) return '`compare_version` takes its place'
  return inputs.compare_with_base
    ? 'neither `base_ref` nor the event names one'
    : '`compare_with_base` is false'
}

async function checkOut(wanted: WantedBase, config: Config, context: StepContext): Promise<BaseCopy> {
  const { host, halted } = context
  const scratch = scratchFolder(context)
  mkdirSync(scratch, { recursive: true, mode: 0o700 })
  const env = { ...withoutRunnerPowers(host.env), [MARKER_VARIABLE]: path.basename(scratch) }
  const patience = AbortSignal.timeout(Math.ceil(config.policy.timeoutMinutes * 60_000 * SHARE_OF_TIME))
  const checkout = await openGitCheckout(
    Git.at(config.directory, env, AbortSignal.any([halted, patience])),
    config.directory,
  )
  const { head, root } = checkout
  const { pullRequest } = wanted
  const notThePullRequest = new GitError(`the checkout is ${code(wanted.name)}, and not the pull request`)
  if (pullRequest && !pullRequest.merge && head === host.env.GITHUB_SHA && head !== pullRequest.head)
    throw notThePullRequest

  const from = isInside(config.workspace, root) ? config.workspace : root
  // A plugin with no manifest goes by its folder's name.
  const to = path.join(realpathSync(scratch), path.basename(from))
  const folder = path.join(to, path.relative(from, root))
  const access = { serverUrl: host.env.GITHUB_SERVER_URL, token: config.inputs.github_token }
  const git = await scratchRepository(checkout, folder, access)
  const commit = await findBase(checkout, git, folder, wanted)
  if (pullRequest && commit === head && head !== pullRequest.head) throw notThePullRequest
  return { wanted, commit, from, to, root, ...(await checkOutBase(checkout, git, folder, commit)) }
}
