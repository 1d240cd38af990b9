import type { Redactor } from '../redact/redactor.js'
import { BatchedFile } from './batched-file.js'
import { DeltaWindow } from './delta-window.js'
import { isJsonEvent } from './event.js'
import type { Line } from './line.js'

const NEWLINE = Buffer.from('\n')
const NEXT_ELEMENT = Buffer.from(',\n')

export interface TranscriptOptions {
  streamFile: string
  executionFile: string
  /** Other recorders escape characters that the CLI writes plainly, which can hide a secret from the quick test. */
  isForeign: boolean
  onLine?: (redacted: string) => void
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
    const bytes = this.redacted(line)
    this.jsonl.write(bytes)
    this.jsonl.write(NEWLINE)
    this.options.onLine?.(bytes.toString())
    if (!isJsonEvent(line.event)) return
    this.array.write(this.hasElements ? NEXT_ELEMENT : NEWLINE)
    this.array.write(bytes)
    this.hasElements = true
  }

  private redacted({ bytes, event }: Line): Buffer {
    const isUnusual = this.options.isForeign && (bytes.includes('\\u') || bytes.includes('\\/'))
    if (!isUnusual && !this.redactor.mayHoldSecret(bytes)) return bytes
    const text = bytes.toString()
    const redacted = isJsonEvent(event) ? this.redactor.json(text) : this.redactor.text(text)
    return redacted === text ? bytes : Buffer.from(redacted)
  }
}
