import type { Host } from './sources/source.js'

export interface Halt {
  /** Fires with `cancelled`, `deadline` or `fault` as its reason. */
  signal: AbortSignal
  /** Milliseconds since 1970. */
  deadlineAt: number
  /** Call once nothing is left to stop. */
  release(): void
}

/** Joins the three reasons for which a step stops early. */
export function haltFor({ cancelled, crashed }: Host, timeoutMinutes: number | undefined): Halt {
  const halt = new AbortController()
  const ms = timeoutMinutes && timeoutMinutes * 60_000
  const timer = ms ? setTimeout(() => halt.abort('deadline'), ms) : undefined
  cancelled.addEventListener('abort', () => halt.abort('cancelled'))
  if (cancelled.aborted) halt.abort('cancelled')
  crashed?.addEventListener('abort', () => halt.abort('fault'))
  return {
    signal: halt.signal,
    deadlineAt: Date.now() + (ms ?? Infinity),
    release: () => clearTimeout(timer),
  }
}
