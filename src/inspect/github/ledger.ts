// Reads the repository's receipts from the names of its artifacts. Nothing is downloaded.
import type { Receipt } from '../../checks/facts/ledger.js'
import { withoutRepeatedSpend } from '../../checks/facts/repeated-spend.js'
import { parseReceipt, RECEIPT_VERSION, receiptVersion } from '../../checks/report/receipt.js'
import { SetupError } from '../../primitives/errors.js'
import { code } from '../../primitives/phrases.js'
import type { Access } from './access.js'
import { explained, type GitHub, type GitHubError } from './client.js'
import { runsWithSecrets } from './fork-runs.js'
import { patientGitHub } from './patient-client.js'
import { recentArtifacts } from './recent-artifacts.js'

interface Query {
  since: number
  /** Receipts that do not matter cost no look-up of their run. */
  matters?(receipt: Receipt): boolean
}

/** Returns every receipt that was asked for, or throws: with only some of them, a cap would fail open. */
export async function readReceipts(access: Access, query: Query): Promise<Receipt[]> {
  try {
    return await collect(patientGitHub(access), query)
  } catch (error) {
    if (error instanceof SetupError) throw error
    const { kind, message } = explained(error, 'actions: read')
    const title = 'The receipts of earlier steps cannot be read'
    throw new SetupError('receipts', { title, cause: message, fix: fixFor(kind, access) })
  }
}

function fixFor(kind: GitHubError['kind'], { repository }: Access): string {
  return {
    token:
      'Give a valid token: in a workflow, leave `github_token` at its default; for the command, set `GH_TOKEN`.',
    permission: `Add \`actions: read\` to the job’s \`permissions\`, or give a token that has it for ${code(repository)}.`,
    'rate-limit':
      'Try again within the hour, or give `github_token` a GitHub App’s token, which has its own limit.',
    outage: 'Try again once GitHub’s API can be reached.',
  }[kind]
}

async function collect(github: GitHub, { since, matters = () => true }: Query): Promise<Receipt[]> {
  const found = (await recentArtifacts(github, since)).flatMap(({ name, at, run, hasOwnHead }) => {
    const version = receiptVersion(name)
    if (version === undefined) return []
    if (run === undefined) throw new Error('GitHub does not say which run left one of them')
    const receipt = { ...parseReceipt(name), run, at }
    return version > RECEIPT_VERSION || matters(receipt) ? [{ version, hasOwnHead, receipt }] : []
  })
  // A fork's pull request leaves a receipt of $0 on every push, which is not worth a request.
  const fromForks = found
    .filter(({ hasOwnHead, receipt }) => !hasOwnHead && (receipt.costUsd > 0 || receipt.isPartial))
    .map(({ receipt }) => receipt.run)
  const trusted = await runsWithSecrets(github, fromForks, since)
  const counted = found.filter(({ hasOwnHead, receipt }) => hasOwnHead || trusted.has(receipt.run))

  const newer = counted.find(({ version }) => version > RECEIPT_VERSION)
  if (newer) {
    throw new SetupError('receipts', {
      title: 'A receipt is from a later release of headless-gate',
      cause: `run ${newer.receipt.run} left one of version ${newer.version}, whose cost this release cannot read`,
      fix: 'Use the same release here as in that run.',
    })
  }
  return withoutRepeatedSpend(withoutCopies(counted.map(({ receipt }) => receipt)))
}

/** A step and its post step may both leave a receipt. The higher cost is the later figure. */
function withoutCopies(receipts: Receipt[]): Receipt[] {
  const cheapestFirst = receipts.toSorted(
    (a, b) => a.costUsd - b.costUsd || Number(b.isPartial) - Number(a.isPartial),
  )
  return [...new Map(cheapestFirst.map((receipt) => [`${receipt.run} ${receipt.id}`, receipt])).values()]
}
