import { mayApprove } from '../../facts/hook-intent.js'
import type { Owner } from '../../repo/owner.js'

/** Whether this file or folder holds a hook that does not run now, and may approve a call once it does. */
export function holdsApproval(place: string, owners: Owner[]): boolean {
  return owners.some(({ unreadHooks = [] }) =>
    unreadHooks.some((hook) => hook.file?.startsWith(place) && mayApprove(hook)),
  )
}
