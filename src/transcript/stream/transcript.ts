import { redactJsonLine, redactTextLine } from '../../primitives/redact/lines.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import { BatchedFile } from './batched-file.js'
import { DeltaWindow } from './delta-window.js'
import { isJsonEvent } from './event.js'
import type { Line } from './line.js'

const NEWLINE = Buffer.from('\n')
const NEXT_ELEMENT = Buffer.from(',\n')
const MOST_SHOWN_BYTES = 300_000

export interface TranscriptOptions {
  streamFile: string
  executionFile: string
  /** Whether something other than the CLI may have written the lines. */
  isForeign: boolean
  /** Gets each line, or the start of a huge one. */
  onLine?: (redacted: string) => void
  onWritten?: (original: Line, redacted: Buffer) => void
}

/** Writes each line, with secrets replaced, to the JSONL file and to the JSON array. */
export class Transcript {
  private readonly redactor: Redactor
  private readonly options: TranscriptOptions
  private readonly jsonl: BatchedFile
  private readonly array: BatchedFile
  private readonly window: DeltaWindow
  private hasElements = false

  constructor(redactor: Redactor, options: TranscriptOptions) {
    this.redactor = redactor
    this.options = options
    this.jsonl = new BatchedFile(options.streamFile)
    this.array = new BatchedFile(options.executionFile)
    this.array.write(Buffer.from('['))
    this.window = new DeltaWindow(redactor, (line) => this.write(line))
  }

  get backlog(): Promise<void> | undefined {
    return this.jsonl.backlog ?? this.array.backlog
  }

  add(line: Line): void {
    this.window.push(line)
  }

  flush(): void {
    this.jsonl.flush()
  }

  async close(): Promise<void> {
    this.window.flush()
    this.array.write(Buffer.from('\n]\n'))
    await Promise.all([this.jsonl.close(), this.array.close()])
  }

  private write(line: Line): void {
    const redacted = this.redacted(line)
    this.jsonl.write(redacted)
    this.jsonl.write(NEWLINE)
    this.options.onWritten?.(line, redacted)
    this.options.onLine?.(redacted.toString('utf8', 0, MOST_SHOWN_BYTES))
    if (!isJsonEvent(line.event)) return
    this.array.write(this.hasElements ? NEXT_ELEMENT : NEWLINE)
    this.array.write(redacted)
    this.hasElements = true
  }

  private redacted({ bytes, event, wire }: Line): Buffer {
    if (!isJsonEvent(event)) return redactTextLine(bytes, this.redactor)
    // Parsing loses nothing of what the CLI writes. Another recorder may repeat a key, or write a longer number.
    const isClean = !this.options.isForeign && wire && this.redactor.labelsIn(wire).length === 0
    return isClean ? bytes : redactJsonLine(bytes, this.redactor)
  }
}
