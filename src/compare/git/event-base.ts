// What a `check` is compared with, as its inputs and its event say.
import { readFileSync } from 'node:fs'
import * as z from 'zod'
import type { BaseOrigin } from '../../checks/facts/change.js'
import type { Environment } from '../../config/credentials.js'
import type { Inputs } from '../../config/read-inputs.js'
import { parseOrUndefined } from '../../primitives/json.js'
import { maybe, maybeNumber, maybeText } from '../../primitives/lenient.js'
import { isFile } from '../../project/json-file.js'
import type { BaseRequest } from './merge-base.js'

const side = maybe(z.object({ sha: maybeText, ref: maybeText }))
const payloadSchema = z
  .object({
    pull_request: maybe(
      z.object({ number: maybeNumber, user: maybe(z.object({ login: maybeText })), head: side, base: side }),
    ),
    merge_group: maybe(z.object({ base_sha: z.string(), base_ref: maybeText })),
    repository: maybe(z.object({ default_branch: maybeText })),
    before: maybeText,
  })
  .partial()
  .catch({})

export interface WantedBase extends BaseRequest {
  origin: BaseOrigin
  /** The branch, where `ref` is a commit of it. */
  name: string
  /** The pull request whose reviews count. A merge queue has none. */
  reviewed?: { number: number; author?: string; head: string }
}

/** Undefined if nothing names a base. */
export function wantedBase(inputs: Inputs, env: Environment): WantedBase | undefined {
  const file = env.GITHUB_EVENT_PATH ?? ''
  const payload = payloadSchema.parse(isFile(file) ? parseOrUndefined(readFileSync(file, 'utf8')) : {})
  const { pull_request: pull, merge_group: group, before = '' } = payload

  const reviewed =
    pull?.number && pull.head?.sha
      ? { number: pull.number, author: pull.user?.login, head: pull.head.sha }
      : undefined
  const mayBeStale = env.GITHUB_ACTIONS === 'true'
  if (inputs.base_ref)
    return { origin: 'input', ref: inputs.base_ref, name: inputs.base_ref, reviewed, mayBeStale }
  if (!inputs.compare_with_base && !(reviewed && inputs.approvers.length > 0)) return undefined
  const ref = pull?.base?.sha ?? pull?.base?.ref
  if (ref) {
    // On `pull_request_target` that commit is the base branch's own.
    const merge = env.GITHUB_REF?.startsWith('refs/pull/') ? env.GITHUB_SHA : undefined
    return {
      origin: 'pull-request',
      ref,
      name: pull?.base?.ref ?? ref,
      pullRequest: { head: pull?.head?.sha, merge },
      reviewed,
      mayBeStale,
    }
  }
  if (group) {
    const name = (group.base_ref ?? group.base_sha).replace('refs/heads/', '')
    return { origin: 'pull-request', ref: group.base_sha, name }
  }
  const main = payload.repository?.default_branch
  if (!inputs.only_new || env.GITHUB_EVENT_NAME !== 'push' || !main) return undefined
  if (env.GITHUB_REF !== `refs/heads/${main}`) return { origin: 'push', ref: main, name: main, mayBeStale }
  // A new branch has only zeros before it.
  return /[^0]/.test(before)
    ? { origin: 'push', ref: before, name: before.slice(0, 7), isExact: true }
    : undefined
}
