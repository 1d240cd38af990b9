// Finds the file of the checkout that each of the CLI's other warnings is about. One about no such file is left out.
import path from 'node:path'
import type { CliWarning, SettingsFile } from '../../checks/facts/load.js'
import { relativePath } from '../../primitives/paths.js'
import type { ComponentSet } from '../../project/component-set.js'
import { isInside } from '../../project/folders.js'
import { isFile } from '../../project/json-file.js'
import type { Inspection } from './inspection.js'

/** Of a skill or a style, the CLI may give only the name. */
const ABOUT_A_PROMPT = /frontmatter|description|skill|agent|command|output style/i
const NAME = /\b(?:for|in|skill|agent|command|style) ["']?([\w:.-]*\w)/gi

export function cliWarnings(
  { debug, config }: Inspection,
  componentSets: ComponentSet[],
  settings: SettingsFile[],
): CliWarning[] {
  // The innermost plugin comes first, since one may lie in another or around the project.
  const own = componentSets
    .filter(({ home }) => isInside(config.workspace, home))
    .sort((a, b) => b.home.length - a.home.length)
  return debug.otherWarnings().flatMap((logged): CliWarning[] => {
    // What follows a blank line is an excerpt of the file.
    const message = (logged.split('\n\n', 1)[0] ?? '').replace(/^\[[\w-]+\] /, '').replace(/\s+/g, ' ')
    const document = settings.find(
      ({ document: { file } }) =>
        file && message.replaceAll('\\', '/').includes(relativePath(config.directory, file)),
    )?.document
    if (document?.file) {
      const [, advised] = / Use (\S+\(.*?\)) instead /.exec(message) ?? []
      const isFollowed = advised !== undefined && document.text.includes(JSON.stringify(advised))
      return isFollowed ? [] : [{ gate: 'settings', message, file: document.file }]
    }
    const [found] = own.flatMap((components) => {
      const file = fileByPath(message, components) ?? fileByName(message, components)
      return file
        ? { gate: components.plugin ? ('plugins' as const) : ('context' as const), message, file }
        : []
    })
    return found ? [found] : []
  })
}

function fileByPath(message: string, { home }: ComponentSet): string | undefined {
  const [, rest = ''] = message.split(home)
  return [...rest.matchAll(/\.\w+/g)]
    .map(({ index, 0: ending }) => path.join(home, rest.slice(0, index + ending.length)))
    .find(isFile)
}

function fileByName(message: string, { prompts, plugin }: ComponentSet): string | undefined {
  if (!ABOUT_A_PROMPT.test(message)) return undefined
  const names = [...message.matchAll(NAME)].map(([, name]) => name)
  return prompts.find(({ name }) => names.includes(plugin ? `${plugin.name}:${name}` : name))?.file
}
