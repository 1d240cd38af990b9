// Whether an approver has approved what a pull request now does to the set-up.
import type { Approval } from '../checks/facts/change.js'
import type { Config } from '../config/config.js'
import type { Environment } from '../config/credentials.js'
import { INPUTS } from '../config/inputs.js'
import { accessOf } from '../inspect/github/access.js'
import type { StepContext } from '../inspect/inspect.js'
import { reasonOf } from '../primitives/errors.js'
import { gitRootOf } from '../project/git-root.js'
import { Tree } from '../project/tree.js'
import type { ClaudeStep } from '../project/workflows/step.js'
import type { Commits } from './commits.js'
import { isAttributesFile, type Sides } from './copier.js'
import { differingFiles } from './git/listing.js'
import { obtainCommit, type ScratchRepository } from './git/scratch-repository.js'
import { givenBy, isOfSetUp, readSide, type Side } from './side.js'

const ROLES = ['write', 'maintain', 'admin']

/** Never rejects: what cannot be read approves nothing. It fetches commits, so it comes before the hooks too. */
export async function approvalOf(
  approvers: string[],
  { wanted: { reviewed }, ...commits }: Commits,
  config: Config,
  context: StepContext,
): Promise<Approval> {
  const isAuthor = (login: string): boolean => login.toLowerCase() === reviewed?.author?.toLowerCase()
  const approval: Approval = { approvers: approvers.filter((each) => !isAuthor(each)), outdated: [] }
  if (!reviewed || !commits.sides) return approval
  // It brings GitHub's client, which most steps do without.
  const { readApprovals, roleOf } = await import('../inspect/github/reviews.js')
  const access = accessOf(config, context)
  const lowestRole = ROLES.findIndex((role) => approvers.includes(`role:${role}`))
  const mayApprove = async (login: string): Promise<boolean> =>
    approvers.some((each) => each.toLowerCase() === login.toLowerCase()) ||
    (lowestRole !== -1 && ROLES.indexOf(await roleOf(access, login)) >= lowestRole)
  const failed = (error: unknown): undefined => void (approval.obstacle ??= reasonOf(error))
  for (const { login, commit } of (await readApprovals(access, reviewed.number).catch(failed)) ?? []) {
    if (isAuthor(login) || !(await mayApprove(login).catch(failed))) continue
    const holds =
      commit === reviewed.head ||
      (await leavesSetUpAlone(commit, reviewed.head, commits.sides, commits.scratch, config).catch(failed))
    if (holds) return { ...approval, approvedBy: login, obstacle: undefined }
    if (holds === false) approval.outdated.push(login)
  }
  return approval
}

async function leavesSetUpAlone(
  approved: string,
  last: string,
  { base, head }: Sides,
  scratch: ScratchRepository,
  config: Config,
): Promise<boolean> {
  for (const commit of [approved, last])
    await obtainCommit(scratch, commit).catch((error: unknown) => {
      throw new Error(`commit ${commit.slice(0, 7)} could not be fetched (${reasonOf(error)})`)
    })
  const later = await differingFiles(scratch.git, approved, last)
  // A file that only the approved commit had belongs to the set-up too.
  const withGone = readSide(
    new Tree(head.tree.root, head.tree.listing, { absent: later }),
    givenBy(config, gitRootOf(config.directory) ?? ''),
  )
  return !later.some((file) => isAttributesFile(file) || isOfSetUp(file, withGone) || isOfSetUp(file, base))
}

/** A pull request runs its own copy of the workflow, so where it changes `approvers`, the base's hold. */
export function approversOfBase({ sides }: Commits, env: Environment): string[] | undefined {
  if (!sides) return undefined
  const workflow = /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1]
  const writtenIn = ({ workflows }: Side): (ClaudeStep & { text: string })[] =>
    workflows.steps.flatMap((step) =>
      step.kind === 'headless-gate' ? { ...step, text: step.inputs.get('approvers')?.text.trim() ?? '' } : [],
    )
  const isHere = (step: ClaudeStep): boolean => step.workflow === workflow
  const inHead = writtenIn(sides.head)
  const isKept = (step: ClaudeStep & { text: string }): boolean =>
    inHead.some(
      ({ workflow, key, text }) => workflow === step.workflow && key === step.key && text === step.text,
    )
  const all = writtenIn(sides.base).filter(({ text }) => text)
  const inJob = all.filter((step) => isHere(step) && step.job === env.GITHUB_JOB)
  // The pull request may have renamed the job or the workflow.
  const moved = all.filter(
    (step) => !isKept(step) && (isHere(step) || !sides.head.tree.kindOf(step.workflow) || !workflow),
  )
  const [step] = inJob.length > 0 ? inJob : moved
  if (!step || (step.text.includes('${{') && isKept(step))) return undefined
  // What an expression gave in the base is unknown, and an administrator could merge anyway.
  return INPUTS.approvers.type.parser.safeParse(step.text).data ?? ['role:admin']
}
