// Turns a recorded file, whichever way it was saved, into one event a line.
import { pipeline, type Readable } from 'node:stream'
import { JSONParser } from '@streamparser/json'
import { DecodeStream } from 'encoding-sniffer'
import { MAX_NESTING, nestsTooDeep } from '../base/json.js'
import { LineSplitter, MAX_LINE_MEGABYTES } from './lines.js'

interface Reader {
  push(chunk: Buffer): void
  /** Returns false if the text ends inside a value. */
  end(): boolean
}

/** Resolves to whether the recording is whole. Rejects where a JSON document cannot be read on. */
export async function readRecording(
  input: Readable,
  onLine: (line: string) => void,
  backlog: () => Promise<void> | undefined,
): Promise<boolean> {
  // Errors surface in the loop below.
  const decoded = pipeline(input, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 4 }), () => {})
  let reader: Reader | undefined
  let opening = ''
  for await (const text of decoded as AsyncIterable<string>) {
    if (reader) {
      reader.push(Buffer.from(text))
    } else {
      opening = (opening + text).trimStart()
      if (/^[[{]?\s*$/.test(opening)) continue
      reader = readerFor(opening, onLine)
      reader.push(Buffer.from(opening))
    }
    await backlog()
  }
  return reader ? reader.end() : opening === ''
}

function readerFor(opening: string, onLine: (line: string) => void): Reader {
  if (/^\[\s*[{\]]/.test(opening)) return documentReader('$.*', onLine)
  return /^\{[ \t]*[\r\n]/.test(opening) ? documentReader('$', onLine) : lineReader(onLine)
}

function lineReader(onLine: (line: string) => void): Reader {
  const splitter = new LineSplitter()
  // `trim` also takes the byte-order marks that joining files leaves behind.
  const emit = (bytes: Buffer): void => {
    const lines = bytes
      .toString()
      .split('\r')
      .map((line) => line.trim())
    for (const line of lines) if (line) onLine(line)
  }
  return {
    push: (chunk) => splitter.push(chunk).forEach(emit),
    end: () => (emit(splitter.take()), true),
  }
}

/** A JSON array, or objects that span lines. */
function documentReader(path: string, onLine: (line: string) => void): Reader {
  const parser = new JSONParser({ paths: [path], keepStack: false, separator: '', stringBufferSize: 65536 })
  let bytesInValue = 0
  parser.onValue = ({ value }) => {
    if (nestsTooDeep(value, 10 * MAX_NESTING)) throw new Error(`it nests over ${10 * MAX_NESTING} levels`)
    bytesInValue = 0
    onLine(JSON.stringify(value))
  }
  return {
    push(chunk) {
      bytesInValue += chunk.length
      if (bytesInValue > MAX_LINE_MEGABYTES * 1e6)
        throw new Error(`an event is over ${MAX_LINE_MEGABYTES} MB`)
      parser.write(chunk)
    },
    end() {
      try {
        parser.end()
        return true
      } catch {
        return false
      }
    },
  }
}
