// Where a source's lines go: to the transcript, and as short lines to the log.
import type { Host, Sink } from '../inspect/sources/source.js'
import { logLine } from '../primitives/log-text.js'
import { clip } from '../primitives/phrases.js'
import type { Redactor } from '../primitives/redact/redactor.js'
import type { StoryBuilder } from '../transcript/story/builder.js'
import { Transcript, type TranscriptOptions } from '../transcript/stream/transcript.js'
import { progressLines } from './render/progress.js'

/** Long enough to gather a flood into large writes, and too short to notice. */
const FLUSH_DELAY_MS = 25
const PROGRESS_CHARACTERS = 200
const MOST_PROGRESS_LINES = 5000
const FULL_OUTPUT_CHARACTERS = 65_000

export interface SinkOptions {
  transcript?: Omit<TranscriptOptions, 'onLine' | 'onWritten'>
  storyBuilder: StoryBuilder
  showsProgress: boolean
  showsFullOutput: boolean
}

export function openSink(
  host: Host,
  redactor: Redactor,
  options: SinkOptions,
): Sink & { close(): Promise<void> } {
  let waiting: string[] = []
  let progressCount = 0
  let timer: NodeJS.Timeout | undefined
  const queue = (text: string, length: number): void =>
    void waiting.push(logLine(clip(redactor.text(text), length)))
  const onLine = options.showsFullOutput
    ? (line: string): void => queue(line, FULL_OUTPUT_CHARACTERS)
    : undefined
  const onWritten = options.storyBuilder.add.bind(options.storyBuilder)
  const transcript =
    options.transcript && new Transcript(redactor, { ...options.transcript, onLine, onWritten })

  const print = (): void => {
    if (waiting.length > 0) host.print(waiting.map((line) => redactor.text(line)))
    waiting = []
  }
  const flush = (): void => {
    timer = undefined
    transcript?.flush()
    print()
  }
  return {
    add(line, run) {
      if (run) options.storyBuilder.follow(line, run)
      transcript?.add(line)
      timer ??= setTimeout(flush, FLUSH_DELAY_MS)
      if (!run || !options.showsProgress || progressCount > MOST_PROGRESS_LINES) return
      for (const text of progressLines(line.event, run)) {
        queue(text, PROGRESS_CHARACTERS)
        progressCount++
      }
      if (progressCount > MOST_PROGRESS_LINES)
        waiting.push('The log stops here; the rest is in stream.jsonl.')
    },
    backlog: () => transcript?.backlog,
    log(line) {
      queue(line, 2 * PROGRESS_CHARACTERS)
      print()
    },
    async close() {
      clearTimeout(timer)
      await transcript?.close()
      print()
    },
  }
}
