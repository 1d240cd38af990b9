/** A full disk shows as many other faults, whose usual advice would mislead. */
export const FULL_DISK = {
  title: 'The disk is full',
  fix: 'Free some room on the disks that hold the temp folder and the tool cache, or use a larger runner.',
}

export function namesFullDisk(message = ''): boolean {
  return /\b(ENOSPC|EDQUOT)\b/.test(message)
}
