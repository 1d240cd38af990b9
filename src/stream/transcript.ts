import { LineRedactor } from '../redact/line-redactor.js'
import type { Redactor } from '../redact/redactor.js'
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
  onWritten?: (original: Line, parts: Buffer[]) => void
}

/** Writes each line, with secrets replaced, to the JSONL file and to the JSON array. */
export class Transcript {
  private readonly redactor: LineRedactor
  private readonly options: TranscriptOptions
  private readonly jsonl: BatchedFile
  private readonly array: BatchedFile
  private readonly window: DeltaWindow
  private hasElements = false

  constructor(redactor: Redactor, options: TranscriptOptions) {
    this.redactor = new LineRedactor(redactor, options.isForeign)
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
    const { bytes, event } = line
    const isJson = isJsonEvent(event)
    const parts = isJson ? this.redactor.json(bytes) : this.redactor.text(bytes)
    for (const part of parts) this.jsonl.write(part)
    this.jsonl.write(NEWLINE)
    this.options.onWritten?.(line, parts)
    this.options.onLine?.(startOf(parts))
    if (!isJson) return
    this.array.write(this.hasElements ? NEXT_ELEMENT : NEWLINE)
    for (const part of parts) this.array.write(part)
    this.hasElements = true
  }
}

function startOf(parts: Buffer[]): string {
  const length = parts.reduce((sum, part) => sum + part.length, 0)
  return Buffer.concat(parts, Math.min(length, MOST_SHOWN_BYTES)).toString()
}
