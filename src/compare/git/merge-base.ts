// Finds the commit that a change starts from, and fetches as little as that takes.
import path from 'node:path'
import { code } from '../../primitives/phrases.js'
import { GitError, type Git } from './git.js'
import { cutCommits, type GitCheckout } from './scratch-repository.js'

/** The last is git's own number for "all". */
const DEPTHS = [20, 200, 2000, 2 ** 31 - 1]

export interface BaseRequest {
  /** A branch, a tag or a commit. */
  ref: string
  /** The pull request's last commit, and the merge of it that GitHub made for the event. */
  pullRequest?: { head?: string; merge?: string }
}

export async function findBase(
  checkout: GitCheckout,
  scratch: Git,
  folder: string,
  request: BaseRequest,
): Promise<string> {
  const shallowFile = path.join(folder, '.git/shallow')
  const fetch = (depth: number, ...wanted: string[]): Promise<string> => {
    // A depth would make a whole history shallow.
    const limit = cutCommits(shallowFile).length > 0 ? [`--depth=${depth}`] : []
    return scratch.run(
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-recurse-submodules',
      ...limit,
      'origin',
      ...wanted,
    )
  }
  const obtain = async (ref: string): Promise<string> => {
    const local = (await checkout.git.commitOf(ref)) ?? (await checkout.git.commitOf(`origin/${ref}`))
    if (local) return local
    // `main~2` is fetched as `main`, with enough history.
    const [, name = ref, steps = ''] = /^(?:origin\/|refs\/remotes\/origin\/)?(.+?)([~^].*)?$/.exec(ref) ?? []
    await fetch(steps ? 200 : 1, name === 'HEAD' ? checkout.head : name).catch((error: GitError) => {
      throw new GitError(
        `${code(ref)} is not in the checkout, and was not fetched from \`origin\`: ${error.message}`,
      )
    })
    return scratch.run('rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`)
  }

  const merged = await parentOfMerge(checkout, request)
  if (merged) return obtain(merged)
  const other = await obtain(request.ref)
  const ownCuts = cutCommits(checkout.files.shallow)
  for (const depth of [...DEPTHS, undefined]) {
    const base = await scratch.ask('merge-base', checkout.head, other)
    const cuts = cutCommits(shallowFile)
    if (base && (cuts.length === 0 || !(await isCutAbove(scratch, base, [checkout.head, other], cuts))))
      return base
    if (!depth || cuts.length === 0) break
    // The checkout's own commit may never have been pushed, but those at which it is cut came from the remote.
    await fetch(depth, other, ...ownCuts)
  }
  throw new GitError(`the checkout shares no history with ${code(request.ref)}`)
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
