// Inspects the same checkout under another version of the CLI, and compares the two.
import { rm } from 'node:fs/promises'
import type { Change, Comparison, Difference } from '../checks/facts/change.js'
import type { StepFacts } from '../checks/facts/facts.js'
import type { Config } from '../config/config.js'
import { installCli, publishedVersions, type Installation } from '../inspect/claude/install.js'
import { scratchFolder, type StepContext } from '../inspect/inspect.js'
import { environmentsFor } from '../inspect/sources/live.js'
import { reasonOf, SetupError } from '../primitives/errors.js'
import { code, count } from '../primitives/phrases.js'
import { VERSION_OR_TAG } from '../primitives/product.js'
import { outermostOf } from '../project/folders.js'
import { bisect, versionsBetween } from './bisect.js'
import { compare } from './compare.js'
import { workTreeAt } from './git/work-tree.js'
import { callInventory } from './inventory/calls.js'
import { joinInventories, type Inventory, type Item } from './inventory/item.js'
import { itemsOfFiles } from './inventory/of-files.js'
import { loadedOnly, toolInventory } from './inventory/of-inspection.js'
import { answersOf } from './inventory/reading.js'
import { inspectOther, whyUninspected, withExecutable } from './other-side.js'
import { ordered } from './rows.js'
import { setUpIn, type SetUp } from './set-up/files.js'
import { givenBy } from './side.js'

/** What the search leaves of `timeout_minutes`, for the report. */
const RESERVE_MS = 5000

/** Throws a refusal if the other version cannot be had. */
export async function compareWithVersion(
  config: Config,
  facts: StepFacts,
  context: StepContext,
  deadlineAt: number,
): Promise<Comparison> {
  const { compare_version: typed = '', path_to_claude_code_executable: ownPath } = config.inputs
  context.sink.log(`Comparing with Claude Code ${typed}`)
  const isPublished = VERSION_OR_TAG.test(typed)
  const inputs = { ...config.inputs, claude_version: typed }
  const other = await inspectOther(
    withExecutable({ ...config, inputs }, isPublished ? undefined : typed),
    facts,
    context,
  )
  const cause = whyUninspected(other)
  if (cause) {
    throw new SetupError('install', {
      subject: 'compare_version',
      title: `Claude Code ${code(typed)} could not be started for \`compare_version\``,
      cause,
      fix: 'Give a published version such as `2.1.280`, an npm tag such as `latest`, or the path of an executable.',
    })
  }
  const root = outermostOf(config)
  const setUp = setUpIn(workTreeAt(root), givenBy(config, root))
  const own = loadedBy(setUp, facts)
  const difference = compare(own, loadedBy(setUp, other))
  const [from = 'unknown', to = typed] = [facts, other].map(({ runs }) => runs[0]?.init?.cliVersion)
  if (isPublished && !ownPath && difference.changes.length > 0) {
    const timeLeft = AbortSignal.timeout(Math.max(0, Math.floor(deadlineAt - Date.now() - RESERVE_MS)))
    const search = { ...context, halted: AbortSignal.any([context.halted, timeLeft]) }
    difference.changes = await withFirstVersions(
      difference.changes,
      { from, to, own, setUp, config, facts },
      search,
    )
  }
  return { sides: { kind: 'versions', from, to }, ...difference, changes: ordered(difference.changes) }
}

function loadedBy(setUp: SetUp, facts: StepFacts): Inventory {
  const loaded = loadedOnly(itemsOfFiles(setUp, answersOf(facts, { isAcrossVersions: true })), facts)
  const declared = (facts.declaredServers ?? []).map(({ name, at }): Item => ({
    kind: 'server',
    name,
    role: 'grants',
    at,
  }))
  return joinInventories([loaded, toolInventory(facts, declared), callInventory(facts, loaded.items)])
}

interface Span {
  from: string
  to: string
  own: Inventory
  setUp: SetUp
  config: Config
  facts: StepFacts
}

async function withFirstVersions(
  changes: Change[],
  { from, to, own, setUp, config, facts }: Span,
  context: StepContext,
): Promise<Change[]> {
  const { host, halted, sink } = context
  const installation = (version: string): Installation => ({
    version,
    toolCache: host.toolCache,
    env: environmentsFor(config, host, scratchFolder(context)).env,
    finished: halted,
    log() {},
  })
  const published = await publishedVersions(installation(to)).catch((error: unknown) => {
    sink.log(`The published versions could not be listed: ${reasonOf(error)}`)
  })
  if (!published) return changes.map((change) => ({ ...change, since: { after: from, first: to } }))

  const versions = versionsBetween(from, to, published)
  const tryVersion = async (version: string, left: number): Promise<Difference | undefined> => {
    sink.log(`Looking for the first version that differs: trying ${version}, of ${count(left, 'candidate')}`)
    // Each executable takes some 300 MB, so one that the search fetched goes at once.
    const scratch = scratchFolder(context)
    try {
      const executable = await installCli({ ...installation(version), scratch })
      const tried = await inspectOther(withExecutable(config, executable), facts, context)
      const cause = halted.aborted ? 'time ran out' : whyUninspected(tried)
      if (cause) throw new Error(cause)
      return compare(own, loadedBy(setUp, tried))
    } catch (error) {
      sink.log(`${version} is passed over: ${reasonOf(error)}`)
      return undefined
    } finally {
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 })
    }
  }
  return bisect(changes, versions, tryVersion, halted)
}
