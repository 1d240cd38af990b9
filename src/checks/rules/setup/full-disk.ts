/** A full disk causes many other errors, whose usual fixes would mislead. */
export const FULL_DISK = {
  title: 'The disk is full',
  fix: 'Free some space on the disks that hold the temp folder and the tool cache, or use a larger runner.',
}

export function namesFullDisk(message = ''): boolean {
  return /\b(ENOSPC|EDQUOT)\b/.test(message)
}
