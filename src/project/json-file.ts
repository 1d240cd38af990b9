import { readFileSync, statSync } from 'node:fs'
import * as jsonc from 'jsonc-parser'
import type { Place } from '../primitives/finding.js'
import { nestsTooDeep, parseOrUndefined } from '../primitives/json.js'
import { settingsSourceOf } from './settings-files.js'

export type JsonPath = (string | number)[]

/** JSON that can say on which line a value stands. Inline JSON has no file, and so no places. */
export class JsonDocument {
  readonly text: string
  readonly file: string | undefined
  /** As much as can be read, even past a syntax error. */
  readonly value: unknown
  readonly syntaxError: { cause: string; at?: Place } | undefined
  private tree: jsonc.Node | undefined
  private lineStarts: number[] | undefined

  constructor(text: string, file?: string) {
    this.text = text
    this.file = file
    const strict = parseOrUndefined(text)
    const errors: jsonc.ParseError[] = []
    try {
      if (nestsTooDeep(strict)) throw new RangeError()
      this.value = strict ?? jsonc.parse(text, errors, { disallowComments: true })
    } catch {
      this.syntaxError = { cause: 'it is nested too deeply', at: this.placeAt(0) }
    }
    const [error] = errors
    if (error) {
      const words = jsonc.printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&')
      const cause = text.includes('\0')
        ? 'it is saved as UTF-16, and must be UTF-8'
        : text.trim()
          ? `${words.toLowerCase()} on line ${this.positionAt(error.offset).line}`
          : 'it is empty'
      this.syntaxError = { cause, at: this.placeAt(error.offset, error.length) }
    }
  }

  /** Where the value at `path` stands, or else its nearest parent. */
  placeOf(path: JsonPath): Place | undefined {
    const tree = this.value === undefined ? undefined : (this.tree ??= jsonc.parseTree(this.text))
    for (let length = path.length; tree && length > 0; length--) {
      const node = jsonc.findNodeAtLocation(tree, path.slice(0, length))
      if (!node) continue
      const { offset, length: span } = node.parent?.type === 'property' ? node.parent : node
      return this.placeAt(offset, span)
    }
    return this.file === undefined ? undefined : { file: this.file }
  }

  private positionAt(offset: number): { line: number; column: number } {
    const starts = (this.lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1),
    ])
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 }
  }

  private placeAt(offset: number, length = 0): Place | undefined {
    if (this.file === undefined) return undefined
    const end = this.positionAt(offset + length)
    return { file: this.file, ...this.positionAt(offset), endLine: end.line, endColumn: end.column }
  }
}

/** A part of a document, such as the servers inside a plugin's manifest. */
export interface Section {
  document: JsonDocument
  path: JsonPath
  value: unknown
}

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false
  } catch {
    return false
  }
}

export function readJsonFile(file: string): JsonDocument | undefined {
  if (!isFile(file)) return undefined
  const bytes = readFileSync(file)
  // The CLI reads settings, and no other JSON, that PowerShell saved as UTF-16.
  const isWide = settingsSourceOf(file) && bytes[0] === 0xff && bytes[1] === 0xfe
  return new JsonDocument(new TextDecoder(isWide ? 'utf-16le' : 'utf-8').decode(bytes), file)
}

/** The place that one of the CLI's messages means by a file and a path such as `hooks.Stop[0]`. */
export function locate(file: string, dottedPath = ''): Place {
  const document = file.endsWith('.json') ? readJsonFile(file) : undefined
  return document?.syntaxError?.at ?? document?.placeOf(stepsOf(dottedPath)) ?? { file }
}

export function stepsOf(dottedPath = ''): JsonPath {
  return (dottedPath.match(/[^.[\]]+/g) ?? []).map((part) => (/^\d+$/.test(part) ? Number(part) : part))
}
