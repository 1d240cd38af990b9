import type { ComponentSet } from '../../../project/component-set.js'
import { mayApprove } from '../../facts/hook-intent.js'

/** Whether this file or folder holds a hook that does not run now, and may approve a call once it does. */
export function holdsApproval(place: string, componentSets: ComponentSet[]): boolean {
  return componentSets.some(({ unreadHooks = [] }) =>
    unreadHooks.some((hook) => hook.file?.startsWith(place) && mayApprove(hook)),
  )
}
