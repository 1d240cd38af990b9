// Gets the two sides of a change ready. This comes before any of the checkout's hooks and servers runs, since git holds the
// token and a hook could rewrite the files.
import path from 'node:path'
import type { Config } from '../config/config.js'
import { withoutRunnerPowers } from '../inspect/claude/environment.js'
import { MARKER_VARIABLE } from '../inspect/claude/platform.js'
import { scratchFolder, type StepContext } from '../inspect/inspect.js'
import { code } from '../primitives/phrases.js'
import { isProse } from '../project/file-types.js'
import { gitRootOf } from '../project/git-root.js'
import { isPackageFile } from '../project/reach/packages.js'
import { baseNameOf, Tree } from '../project/tree.js'
import { isActionFile, isWorkflowFile } from '../project/workflows/local-files.js'
import { Copier, isAttributesFile, type Sides } from './copier.js'
import type { WantedBase } from './git/event-base.js'
import { Git, GitError } from './git/git.js'
import { alteredFiles, differingFiles, snapshotOf, wholeListingOf } from './git/listing.js'
import { findBase } from './git/merge-base.js'
import { openGitCheckout, type GitCheckout, type ScratchRepository } from './git/scratch-repository.js'
import { givenBy, isOfSetUp, readSide, type Side } from './side.js'

/** Of `timeout_minutes`, so that a remote that hangs leaves time for the check. */
const SHARE_OF_TIME = 1 / 3

export interface Commits {
  wanted: WantedBase
  /** The base. */
  commit: string
  checkout: GitCheckout
  scratch: ScratchRepository
  /** The checkout's set-up. */
  own: Side
  changed: Set<string>
  /** Absent where no changed file can belong to the set-up. */
  sides?: Sides
  /** Checks the base out after all, for a finding or a rehearsal that needs it. */
  copyLate(): Promise<Sides>
}

/** Rejects with the reason where the base cannot be had. */
export async function readCommits(
  wanted: WantedBase,
  config: Config,
  context: StepContext,
): Promise<Commits> {
  const { host, halted } = context
  const root = gitRootOf(config.directory)
  if (!root) throw new GitError('the checkout is no git repository')
  const folder = scratchFolder(context)
  const env = { ...withoutRunnerPowers(host.env), [MARKER_VARIABLE]: path.basename(folder) }
  const patience = AbortSignal.timeout(Math.ceil(config.policy.timeoutMinutes * 60_000 * SHARE_OF_TIME))
  const checkout = await openGitCheckout(Git.at(root, env, AbortSignal.any([halted, patience])), root)
  const { pullRequest } = wanted
  const notThePullRequest = new GitError(`the checkout is ${code(wanted.name)}, and not the pull request`)
  const isOtherCommit = pullRequest !== undefined && checkout.head !== pullRequest.head
  if (isOtherCommit && !pullRequest.merge && checkout.head === host.env.GITHUB_SHA) throw notThePullRequest

  const copier = new Copier(config, context, checkout)
  const { scratch, ...place } = await copier.newRepository(folder, checkout)
  // In CI the change is that of the commits. On a laptop, what is not committed yet is part of it.
  const isCi = host.env.GITHUB_ACTIONS === 'true'
  const head = isCi ? checkout.head : await snapshotOf(checkout, scratch)
  const [commit, listing, altered] = await Promise.all([
    findBase(checkout, scratch, wanted),
    wholeListingOf(scratch.git, head, checkout),
    isCi ? alteredFiles(checkout) : [],
  ])
  if (isOtherCommit && commit === checkout.head) throw notThePullRequest
  const changed = new Set(await differingFiles(scratch.git, commit, head))
  const own = readSide(new Tree(root, listing, { absent: changed }), givenBy(config, root))
  const plan = { commit, head, own, place, isAltered: altered.some((file) => isOfSetUp(file, own)), changed }
  const isTouched = [...changed].some((file) => mayTouch(file, own))
  const needsCopyNow = isTouched || plan.isAltered || scratch.isPartial
  return {
    wanted,
    commit,
    checkout,
    scratch,
    own,
    changed,
    sides: needsCopyNow ? await copier.sides(plan, checkout, scratch) : undefined,
    copyLate: () =>
      copier.sides(
        plan,
        { ...checkout, git: checkout.git.offline(halted) },
        { ...scratch, git: scratch.git.offline(halted) },
        false,
      ),
  }
}

/** Only the base can show that a manifest lost a script or a workflow its step, or what an attribute does to a file's bytes. */
function mayTouch(file: string, own: Side): boolean {
  if (isOfSetUp(file, own) || isAttributesFile(file) || isWorkflowFile(file) || isActionFile(file))
    return true
  const reaches = own.items.flatMap(({ command }) => command?.reach ?? [])
  const isManifest = isPackageFile(file) || baseNameOf(file) === 'pyproject.toml'
  return isManifest ? reaches.length > 0 : !isProse(file) && reaches.some(({ unread }) => unread.length > 0)
}
