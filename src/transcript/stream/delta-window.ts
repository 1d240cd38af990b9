import type { Redactor } from '../../primitives/redact/redactor.js'
import { withDeltaText } from './decode-partial.js'
import type { Line } from './line.js'

/** A stalled message must not hold back the lines of other agents without bound. */
const MOST_HELD_BYTES = 16e6

interface HeldLine extends Line {
  /** Set while this delta could still be the start of a secret. */
  text?: string
}

/** With `--include-partial-messages` a secret arrives a few characters a line, so deltas wait for their successors. */
export class DeltaWindow {
  private readonly redactor: Redactor
  private readonly release: (line: Line) => void
  private readonly speakers = new Map<string, { deltas: HeldLine[]; characters: number }>()
  private queue: HeldLine[] = []
  private heldBytes = 0

  constructor(redactor: Redactor, release: (line: Line) => void) {
    this.redactor = redactor
    this.release = release
  }

  push(line: HeldLine): void {
    const { event } = line
    if (event.kind !== 'delta' && this.queue.length === 0) return this.release(line)
    this.queue.push(line)
    this.heldBytes += line.bytes.length
    const speaker = `${event.sessionId} ${event.parent}`
    if (event.kind === 'delta') this.hold(speaker, Object.assign(line, { text: event.text }))
    else if (event.kind === 'message-edge' || event.kind === 'result') this.settle(speaker, 0)
    if (this.heldBytes > MOST_HELD_BYTES) this.flush()
    else this.releaseSettled()
  }

  flush(): void {
    for (const speaker of [...this.speakers.keys()]) this.settle(speaker, 0)
    this.releaseSettled()
  }

  private hold(speaker: string, line: HeldLine & { text: string }): void {
    const window = this.speakers.get(speaker) ?? { deltas: [], characters: 0 }
    this.speakers.set(speaker, window)
    window.deltas.push(line)
    window.characters += line.text.length
    // Searching only once the window has doubled keeps the work linear.
    const { reach } = this.redactor
    if (window.characters > 2 * reach) this.settle(speaker, reach)
  }

  /** Redacts what a speaker's deltas spell, and goes on holding only the last `keep` characters. */
  private settle(speaker: string, keep: number): void {
    const deltas = this.speakers.get(speaker)?.deltas ?? []
    const texts = this.redactor.pieces(
      deltas.map((delta) => delta.text ?? ''),
      keep,
    )
    const kept: HeldLine[] = []
    let characters = 0
    for (const [index, delta] of [...deltas.entries()].reverse()) {
      const text = texts[index] ?? ''
      if (text !== delta.text) {
        const bytes = Buffer.from(withDeltaText(delta.bytes.toString(), text))
        this.heldBytes += bytes.length - delta.bytes.length
        delta.bytes = bytes
      }
      delta.text = characters < keep ? text : undefined
      if (delta.text === undefined) continue
      kept.push(delta)
      characters += text.length
    }
    if (kept.length > 0) this.speakers.set(speaker, { deltas: kept.reverse(), characters })
    else this.speakers.delete(speaker)
  }

  private releaseSettled(): void {
    const firstHeld = this.queue.findIndex((line) => line.text !== undefined)
    if (firstHeld === 0) return
    const settled = this.queue
    this.queue = firstHeld === -1 ? [] : settled.splice(firstHeld)
    for (const line of settled) {
      this.heldBytes -= line.bytes.length
      this.release(line)
    }
  }
}
