// A repair must not bring to life what grants a permission.
import { entriesOf } from '../../../primitives/json.js'
import type { JsonPath } from '../../../project/json-file.js'
import { mayApprove } from '../../facts/hook-intent.js'
import type { Settings } from '../../facts/load.js'

/** The keys of `permissions` that can only take something away. */
export const RESTRICTING = ['deny', 'ask', 'disableBypassPermissionsMode', 'disableAutoMode']

const NOT_GRANTING = ['$schema', 'hooks', 'model', 'attribution', 'includeCoAuthoredBy']

/** Apart from its hooks, which may also stand at one of the `hookPaths`. */
export function grantsNothing(settings: unknown, hookPaths: string[] = []): boolean {
  return entriesOf(settings).every(([key, value]) => {
    if (key !== 'permissions') return NOT_GRANTING.includes(key) || hookPaths.includes(key)
    const restricts = ([list]: [string, unknown]): boolean =>
      RESTRICTING.includes(list) || hookPaths.includes(`${key}.${list}`)
    return entriesOf(value).every(restricts) && !hasException(value)
  })
}

/** Whether a hook at or below `path` may approve a call. */
export function mayGrantUnder({ writtenHooks }: Settings, file: string | undefined, path: JsonPath): boolean {
  return writtenHooks.some(
    (hook) =>
      hook.file === file && path.every((step, index) => hook.path[index] === step) && mayApprove(hook),
  )
}

/** A path that starts with `!` takes files out of the rules before it. */
export function hasException(rules: unknown): boolean {
  return /"(?!Bash)\w+\(!/.test(JSON.stringify(rules))
}
