// The scripts in a `workflows` folder. The CLI parses only their `meta` when it loads them, and the rest when one is run.
import { Script } from 'node:vm'
import type { Place } from '../primitives/finding.js'
import { childrenOf } from './folders.js'
import { isFile } from './json-file.js'
import { readProse } from './prompt-files.js'

export interface UnparsableScript {
  message: string
  at: Place
}

const META = /^export(?= const meta\b)/m

export function unparsableScriptsIn(folder: string): UnparsableScript[] {
  return childrenOf(folder)
    .filter((file) => file.endsWith('.js') && isFile(file))
    .flatMap((file) => {
      const text = readProse(file).replace(/^#!.*/, '').trimEnd()
      try {
        // This only compiles it. The CLI runs it as the body of an async function.
        if (META.test(text)) new Script(`async () => {${text.replace(META, '')}\n}`, { filename: 'script' })
        return []
      } catch (error) {
        const { message, stack = '' } = error as Error
        const line = Number(/^script:(\d+)/.exec(stack)?.[1] ?? 1)
        const isAtEnd = line > text.split('\n').length
        return {
          message: isAtEnd ? 'Unexpected end of input' : message,
          at: { file, line: isAtEnd ? line - 1 : line },
        }
      }
    })
}
