// The `@path` imports of memory files.
import { existsSync } from 'node:fs'
import path from 'node:path'
import MarkdownIt from 'markdown-it'
import type { Place } from '../primitives/finding.js'
import type { Checkout } from './checkout.js'
import { isInside, realPath } from './folders.js'
import { isFile } from './json-file.js'
import { readProse } from './prompt-files.js'

export interface Import {
  /** As written, without its `@`. */
  written: string
  /** Where the path leads. */
  file: string
  /** `outside` is any place that is not in the checkout, and `generated` one that git ignores. */
  target: 'present' | 'missing' | 'outside' | 'generated'
  /** The right path, for an import that was written as if paths started at the project's root. */
  meant?: string
  at: Place
}

const REFERENCE = /(?<=^|\s)@((?:\\ |\S)+)/g

export function importsIn(file: string, { workspace, directory, isGenerated }: Checkout): Import[] {
  const text = readProse(file)
  if (!text.includes('@')) return []
  return referencesIn(text).map(({ written, line }) => {
    const resolved = path.resolve(path.dirname(file), written)
    const isPresent = existsSync(resolved) || existsSync(path.resolve(path.dirname(realPath(file)), written))
    const isOutside = written.startsWith('~') || !isInside(workspace, resolved)
    const absence = isOutside ? 'outside' : isGenerated(resolved) ? 'generated' : 'missing'
    const fromRoot = path.resolve(directory, written)
    const meant =
      !isPresent && isInside(workspace, fromRoot) && isFile(fromRoot)
        ? path.relative(path.dirname(file), fromRoot).replaceAll(path.sep, '/')
        : undefined
    return { written, file: resolved, target: isPresent ? 'present' : absence, meant, at: { file, line } }
  })
}

/** Code and HTML comments import nothing. */
function referencesIn(markdown: string): { written: string; line: number }[] {
  let line = 0
  return new MarkdownIt({ html: true }).parse(markdown, {}).flatMap((block) => {
    line = block.map ? block.map[0] + 1 : line
    return (block.children ?? []).flatMap(({ type, content }) => {
      if (type.endsWith('break')) line++
      const matches = type === 'text' ? [...content.matchAll(REFERENCE)] : []
      return matches.map(([, typed = '']) => ({
        written: typed
          .replace(/#.*/, '')
          .replace(/[.,:;!?)]+$/, '')
          .replaceAll('\\ ', ' '),
        line,
      }))
    })
  })
}
