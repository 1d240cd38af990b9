import { DocumentReader } from './document.js'
import { isJsonEvent } from './event.js'
import { HeldBytes } from './held-bytes.js'
import { eventIn, linesIn, type Line } from './line.js'

const [LF, CR, OPEN_OBJECT, QUOTE] = [0x0a, 0x0d, 0x7b, 0x22]
const NO_BYTES = Buffer.alloc(0)
const OPENS_DOCUMENT = /^\s*(\[[ \t]*(\{\s*["\r\n]|\]?[ \t]*[\r\n])|\{[ \t]*[\r\n])/
const OPENING_BYTES = 64
const CONTROL_FIELD = /control_re|"(request_id|mcpServers|effective)"/
/** Stands for a damaged control frame, whose text may hold expanded secrets. It reads as damaged too. */
const CONTROL_STUB = Buffer.from('{"type":"control_response"')

/** The one way from bytes to events, whether a stream is live, replayed, watched or salvaged. */
export class Ingest {
  private readonly onLine: (line: Line) => void
  private readonly held = new HeldBytes()
  private document: DocumentReader | undefined
  /** Held back until it is known whether more follows: at the very end, it is where the stream was cut. */
  private damaged: Line | undefined
  private isInControlFrame = false

  constructor(onLine: (line: Line) => void) {
    this.onLine = onLine
  }

  get isMidEvent(): boolean {
    return this.document !== undefined || this.held.peek(OPENING_BYTES).toString().trim() !== ''
  }

  push(chunk: Buffer): void {
    for (let rest = chunk; rest.length > 0;)
      rest = this.document ? this.readDocument(this.document, rest) : this.readLines(rest)
  }

  /** For a file that is still growing, whose last event may never get its newline. */
  settle(): void {
    if (this.held.peek().toString().trimEnd().endsWith('}') && eventIn(this.held.peek()))
      this.push(Buffer.from('\n'))
  }

  end(): void {
    this.push(Buffer.from('\n'))
    const unfinished = this.document?.unfinished
    if (unfinished)
      this.accept({
        bytes: unfinished.length > 0 ? unfinished : Buffer.from('{'),
        event: { kind: 'unreadable' },
      })
    if (!this.damaged) return
    const { bytes, event } = this.damaged
    const isCut = bytes.toString('utf8', 0, 1) === '{' && !eventIn(bytes)
    this.onLine({ bytes, event: isCut ? { kind: 'cut', sessionId: event.sessionId } : event })
    this.damaged = this.document = undefined
  }

  /** Returns what is left to read once a document opens. */
  private readLines(bytes: Buffer): Buffer {
    for (let start = 0, lf = -1, cr = -1; start < bytes.length;) {
      if (lf < start) lf = indexOrEnd(bytes, LF, start)
      if (cr < start) cr = indexOrEnd(bytes, CR, start)
      const end = Math.min(lf, cr)
      const startsEvent = this.held.length === 0 && bytes[start] === OPEN_OBJECT && bytes[start + 1] === QUOTE
      const mayOpen = this.held.length < OPENING_BYTES && !startsEvent
      this.held.add(bytes.subarray(start, end))
      const opened = mayOpen && this.openDocument(bytes.subarray(end, end + 1))
      if (opened) return Buffer.concat([opened, bytes.subarray(end)])
      if (end < bytes.length) this.split(this.held.take())
      start = end + 1
    }
    return NO_BYTES
  }

  /** If the held bytes start an array, or an event that spans lines, gives back those that belong to it. */
  private openDocument(lineEnd: Buffer): Buffer | undefined {
    const [, opening] =
      OPENS_DOCUMENT.exec(`${this.held.peek(OPENING_BYTES).toString()}${lineEnd.toString()}`) ?? []
    if (!opening) return undefined
    const isArray = opening.startsWith('[')
    const start = this.held.take()
    this.document = new DocumentReader(isArray, (line) => this.split(line))
    return start.subarray(isArray ? start.indexOf('[') + 1 : start.indexOf('{'))
  }

  private readDocument(document: DocumentReader, bytes: Buffer): Buffer {
    const rest = document.read(bytes)
    if (rest) this.document = undefined
    return rest ?? NO_BYTES
  }

  private split(bytes: Buffer): void {
    for (const line of linesIn(bytes)) this.accept(line)
  }

  private accept(line: Line): void {
    // What follows a damaged control frame, up to the next event, may be the rest of it.
    this.isInControlFrame =
      !isJsonEvent(line.event) && (this.isInControlFrame || CONTROL_FIELD.test(line.bytes.toString()))
    if (this.damaged) this.onLine(this.damaged)
    this.damaged = undefined
    if (this.isInControlFrame) this.damaged = { bytes: CONTROL_STUB, event: { kind: 'unreadable' } }
    else if (line.event.kind === 'unreadable') this.damaged = line
    else this.onLine(line)
  }
}

function indexOrEnd(bytes: Buffer, byte: number, from: number): number {
  const at = bytes.indexOf(byte, from)
  return at === -1 ? bytes.length : at
}
