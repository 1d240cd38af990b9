// A file that the CLI does not load may still be used: a command or a memory file tells the model to read it.
import { fileNameOf } from '../../../primitives/paths.js'
import type { ComponentSet } from '../../../project/component-set.js'
import type { MarkdownFile } from '../../../project/markdown-file.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { isInPlace } from './prompt-kinds.js'

/** `read`: a prompt, a hook or an import reads it by its path. `named`: a memory file mentions it, perhaps believing that it loads. */
type Use = 'read' | 'named' | undefined

const PLACEHOLDER = /\$\{[^}]*\}|\$\w+|<[^>]*>|\{+[^}]*\}+|\*+/

export function usesOf(
  { prompts, hooks, plugin }: ComponentSet,
  memory: MarkdownFile[],
): (prompt: PromptFile) => Use {
  let paths: Record<'read' | 'named', string[][]> | undefined
  const collect = (): NonNullable<typeof paths> => {
    const named = (plugin ? [] : memory).flatMap(({ text }) => pathsIn(text))
    const read = [
      ...prompts.filter(isLoadedText).flatMap(({ text }) => pathsIn(text)),
      ...hooks.flatMap(({ command, scripts }) =>
        pathsIn([command, ...scripts.map(({ code }) => code)].join('\n')),
      ),
      ...named.filter(([first]) => first?.startsWith('@')),
    ]
    // The files that an index page names are read too, if that page is.
    const pages = prompts.filter((each) => !isInPlace(each) && read.some((steps) => leadsTo(steps, each)))
    return { named, read: [...read, ...pages.flatMap(({ text }) => pathsIn(text))] }
  }
  return (prompt) =>
    (['read', 'named'] as const).find((use) =>
      (paths ??= collect())[use].some((steps) => leadsTo(steps, prompt)),
    )
}

function isLoadedText(prompt: PromptFile): boolean {
  return isInPlace(prompt) && !/^readme\./i.test(prompt.steps.at(-1) ?? '')
}

function pathsIn(text: string): string[][] {
  return text
    .split(/[\s`'"()[\]|]+/)
    .filter((word) => word.includes('/') && !word.includes('://'))
    .map((word) =>
      word
        .replace(/[*.,:;!?]{1,9}$/, '')
        .split('/')
        .filter(Boolean),
    )
}

function leadsTo(written: string[], { folder, steps }: PromptFile): boolean {
  const home = fileNameOf(folder)
  const start = written.findLastIndex((step) => step === home || step === '..' || step === '.')
  const rest = written.slice(start + 1)
  // A group of skills may be named as a folder.
  const isGroup = written[start] === home && steps.length > 2
  return (
    // From another folder, `./notes.md` is another file.
    (written[start] !== '.' || steps.length > 1) &&
    rest[0] === steps[0] &&
    (rest.length === steps.length || (isGroup && rest.length < steps.length)) &&
    rest.every((step, index) => fits(step, steps[index] ?? ''))
  )
}

/** Such as `lint-<language>` or `$ARGUMENTS`. */
function fits(written: string, name: string): boolean {
  const pieces = written.split(PLACEHOLDER)
  return pieces.length > 1
    ? name.startsWith(pieces[0] ?? '') && name.endsWith(pieces.at(-1) ?? '')
    : written === name
}
