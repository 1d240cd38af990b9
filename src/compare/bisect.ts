// Finds the first version that has each difference, trying as few as it can.
import type { Change, Difference } from '../checks/facts/change.js'
import { hides, keyOfChange } from './compare.js'

/** Where so many cannot tell, their neighbours will not either. */
const MOST_PASSED_OVER = 4

/** From `from` to `to`, both included, in that direction. */
export function versionsBetween(from: string, to: string, published: string[]): string[] {
  const order = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true })
  const direction = order(from, to)
  const between = published.filter(
    (version) =>
      /^[\d.]+$/.test(version) && order(from, version) === direction && order(version, to) === direction,
  )
  return [from, ...between.sort((a, b) => -direction * order(a, b)), to]
}

/** `tryVersion` gives what differs from the first version, or undefined if it could not tell. It gets each one once. */
export async function bisect(
  changes: Change[],
  versions: string[],
  tryVersion: (version: string, candidates: number) => Promise<Difference | undefined>,
  halted: AbortSignal,
): Promise<Change[]> {
  const tried = new Map<string, Difference | undefined>()
  const found: Change[] = []
  for (const change of changes) {
    const has = (version: string): boolean | undefined => {
      const difference = tried.get(version)
      if (!difference || difference.notCompared.some((unknown) => hides(unknown, change))) return undefined
      return difference.changes.some((each) => keyOfChange(each) === keyOfChange(change))
    }
    let range = versions
    for (;;) {
      const first = range.findIndex(has)
      range = range.slice(0, first === -1 ? undefined : first + 1)
      range = range.slice(
        Math.max(
          0,
          range.findLastIndex((version) => has(version) === false),
        ),
      )
      const inner = range.slice(1, -1)
      const untried = inner.filter((version) => !tried.has(version))
      const next = untried[untried.length >> 1]
      if (!next || halted.aborted || inner.length - untried.length >= MOST_PASSED_OVER) break
      tried.set(next, await tryVersion(next, range.length - 1))
    }
    found.push({
      ...change,
      since: { after: range.length > 2 ? range[0] : undefined, first: range.at(-1) ?? '' },
    })
  }
  return found
}
