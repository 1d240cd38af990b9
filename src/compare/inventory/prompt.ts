// A skill, a command or an agent, as the CLI reads its file.
import { isObject, type JsonObject } from '../../primitives/json.js'
import { parseAsCli } from '../../project/frontmatter-yaml.js'
import { Frontmatter } from '../../project/frontmatter.js'
import { baseNameOf, folderOf, stemOf } from '../../project/tree.js'
import type { SetUpFile } from '../set-up/files.js'
import type { Reading } from './reading.js'

export interface Prompt {
  /** With its plugin's or its package's prefix. */
  name: string
  /** Without a package's prefix. */
  calledBy: string
  keys: JsonObject
  frontmatter: Frontmatter
  body: string
  /** We cannot parse its frontmatter, and no CLI has said that it cannot either. */
  isUnread: boolean
  /** A project's agent needs a name and a description. */
  isLoaded: boolean
}

export function promptOf({ real, seen, kind, home }: SetUpFile, { tree, answers }: Reading): Prompt {
  const { frontmatter, value, body } = tree.once(`prompt ${real}`, () => {
    const text = tree.textOf(real) ?? ''
    const frontmatter = new Frontmatter(text)
    const { start, text: block } = frontmatter.block
    return frontmatter.isRead
      ? {
          frontmatter,
          value: /^\s*(#.*\s*)*$/.test(block) ? {} : parseAsCli(block).value,
          body: text.slice(start + block.length),
        }
      : { frontmatter, value: {}, body: text }
  })
  const isRefused = answers?.unparsedFrontmatter.has(tree.onDisk(real)) ?? false
  const keys = isObject(value) && !isRefused ? value : {}
  const isUnread = !isObject(value) && !isRefused
  const fromFolder = seen.replace(/^(.*\/)?(commands|agents)\//, '')
  const fromPath =
    kind === 'skill'
      ? baseNameOf(folderOf(seen)) || (home.parent?.name ?? '')
      : stemOf(fromFolder === seen ? baseNameOf(seen) : fromFolder).replaceAll('/', ':')
  const own = kind === 'agent' && typeof keys.name === 'string' ? keys.name : fromPath
  const name = home.parent ? `${home.parent.name}:${own}` : own
  const isNamed = [keys.name, keys.description].every((text) => typeof text === 'string' && text !== '')
  return {
    name,
    calledBy: home.manifests ? name : own,
    keys,
    frontmatter,
    body,
    isUnread,
    isLoaded: kind !== 'agent' || home.manifests !== undefined || isNamed,
  }
}
