import { duration } from '../../primitives/phrases.js'

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const FRAME_MS = 100
const CLEAR_LINE = '\r\u001b[2K'

export function hasColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
}

/** Log lines, and on a terminal a progress line that stays below them. */
export class ProgressDisplay {
  private readonly stream: NodeJS.WriteStream
  private status = ''

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream
  }

  print(lines: string[]): void {
    this.stream.write(`${this.status && CLEAR_LINE}${lines.join('\n')}\n${this.status}`)
  }

  async during<T>(activity: string, work: Promise<T>): Promise<T> {
    if (!hasColour(this.stream)) return work
    const startedAt = Date.now()
    const timer = setInterval(() => {
      const elapsed = Date.now() - startedAt
      this.show(
        `${FRAMES[Math.floor(elapsed / FRAME_MS) % FRAMES.length]} ${activity} · ${duration(elapsed)}`,
      )
    }, FRAME_MS)
    try {
      return await work
    } finally {
      clearInterval(timer)
      this.show('')
    }
  }

  private show(status: string): void {
    this.status = status
    this.stream.write(CLEAR_LINE + status)
  }
}
