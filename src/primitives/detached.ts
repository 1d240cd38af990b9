/** A copy to keep, because a slice would keep the whole of its parent in memory. */
export function detached(text: string): string {
  return structuredClone(text)
}
