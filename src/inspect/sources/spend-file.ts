// The hard budget's total, kept on disk for the post step of a step that is killed.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import type { Usage } from '../../transcript/stream/event.js'
import type { Run } from '../../transcript/stream/run.js'

/** What a killed step had metered. The requests that were under way are not in it. */
export function meteredBeforeKill(spendFile: string | undefined): Run['metered'] {
  if (!spendFile || !existsSync(spendFile)) return undefined
  return { usage: JSON.parse(readFileSync(spendFile, 'utf8')) as Usage, isPartial: true }
}

export function keepSpend(file: string, usage: Usage): void {
  writeFileSync(`${file}.next`, JSON.stringify(usage))
  renameSync(`${file}.next`, file)
}
