// Finds the commit that a change starts from, and fetches as little as that takes.
import path from 'node:path'
import { reasonOf } from '../../primitives/errors.js'
import { code } from '../../primitives/phrases.js'
import { GitError, type Git } from './git.js'
import { cutCommits, fetchInto, type GitCheckout, type ScratchRepository } from './scratch-repository.js'

/** The last is git's own number for "all". */
const DEPTHS = [20, 200, 2000, 2 ** 31 - 1]

export interface BaseRequest {
  /** A branch, a tag or a commit. */
  ref: string
  /** The pull request's last commit, and the merge of it that GitHub made for the event. */
  pullRequest?: { head?: string; merge?: string }
  /** `ref` itself is the base. After a force push, the commit before it is no ancestor. */
  isExact?: boolean
  /** A runner's workspace may be kept from an earlier job, with the branches as they were then. */
  mayBeStale?: boolean
}

export async function findBase(
  checkout: GitCheckout,
  repository: ScratchRepository,
  request: BaseRequest,
): Promise<string> {
  const { git: scratch, folder } = repository
  const shallowFile = path.join(folder, '.git/shallow')
  const merged = await parentOfMerge(checkout, request)
  const other = await obtain(merged ?? request.ref, request, checkout, repository)
  if (merged || request.isExact) return other
  const ownCuts = cutCommits(checkout.files.shallow)
  for (const depth of [...DEPTHS, undefined]) {
    const base = await scratch.ask('merge-base', checkout.head, other)
    const cuts = cutCommits(shallowFile)
    if (base && (cuts.length === 0 || !(await isCutAbove(scratch, base, [checkout.head, other], cuts))))
      return base
    if (!depth || cuts.length === 0) break
    // The checkout's own commit may never have been pushed, but those at which it is cut came from the remote.
    await fetchInto(repository, depth, other, ...ownCuts)
  }
  throw new GitError(`the checkout shares no history with ${code(request.ref)}`)
}

async function obtain(
  ref: string,
  { mayBeStale }: BaseRequest,
  checkout: GitCheckout,
  repository: ScratchRepository,
): Promise<string> {
  // `main~2` is fetched as `main`, with enough history.
  const [, name = ref, steps = ''] = /^(?:origin\/|refs\/remotes\/origin\/)?(.+?)([~^].*)?$/.exec(ref) ?? []
  const isFixed = /^(HEAD|[\da-f]{7,})$/.test(name)
  const local =
    (await checkout.git.commitOf(ref)) ?? (isFixed ? undefined : await checkout.git.commitOf(`origin/${ref}`))
  if (local && (isFixed || !mayBeStale)) return local
  try {
    await fetchInto(repository, steps ? 200 : 1, name === 'HEAD' ? checkout.head : name)
  } catch (error) {
    // A branch that the job made itself cannot be stale.
    if (local && /couldn't find remote ref|^'origin' does not appear/i.test(reasonOf(error))) return local
    const state = local ? 'may be out of date in the checkout' : 'is not in the checkout'
    throw new GitError(`${code(ref)} ${state}, and was not fetched from \`origin\`: ${reasonOf(error)}`)
  }
  return repository.git.run('rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`)
}

/** The event names the base as it was when the pull request was pushed. GitHub's merge may rest on a later one. */
async function parentOfMerge(
  { git, head }: GitCheckout,
  { pullRequest }: BaseRequest,
): Promise<string | undefined> {
  if (!pullRequest || head === pullRequest.head) return undefined
  // Only the raw commit names its parents where the history is cut.
  const [header = ''] = (await git.run('cat-file', 'commit', head)).split('\n\n', 1)
  const [first, second] = header.match(/(?<=^parent )\w+/gm) ?? []
  return second && (second === pullRequest.head || head === pullRequest.merge) ? first : undefined
}

/** A cut between the tips and a common ancestor may hide a nearer one. */
async function isCutAbove(scratch: Git, base: string, tips: string[], cuts: string[]): Promise<boolean> {
  if (tips.includes(base)) return false
  const between = await scratch.run('rev-list', ...tips, '--not', base)
  return cuts.some((cut) => between.includes(cut))
}
