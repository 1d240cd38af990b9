// What a command that Claude Code starts can reach: the files that it names, what those name in turn, and its packages.
import { isCode, isProse } from '../file-types.js'
import { folderOf, type Tree } from '../tree.js'
import { foldersEntered, mentionsIn, wordsIn, type Speaker } from './mentions.js'
import { isPackageFile, packagePartsIn, restOfManifest, type Part } from './packages.js'
import { hasTargets, recipeFilesFor, withTargets } from './recipes.js'

const MOST_FILES = 2000
/** `#!` names the interpreter, and `* )` is a branch of a shell's `case`. */
const COMMENT = /^\s*(#(?!!)|\/\/|\/\*(?!.*\*\/\s*\S)|\* (?!\))|-- )/
/** A line that only prints a fixed text. */
const MESSAGE =
  /^\s*((echo|printf)(\s+([\w-]+|"((?!\$\()[^"`])*"|'[^']*'))+(\s*>&2)?|(print|console\.\w+)\((["'])((?!\7).)*\7(, file=sys\.stderr)?\);?)\s*$/
/** Claude Code's own files have readers that say more. */
const HAS_A_READER =
  /(^|\/)(\.claude\/settings(\.local)?\.json|\.mcp\.json|\.claude-plugin\/\w+\.json|hooks\/hooks\.json)$/

export interface Reach {
  /** In the order in which they are named. One that only the other side has is here too. */
  files: string[]
  parts: Part[]
  /** What the checkout has and no commit holds. */
  built: string[]
  /** Files whose text is not here or was past the limit, so that what they name is unknown. */
  unread: string[]
}

interface Text extends Speaker {
  text: string
}

interface Found {
  /** Each with the words of the line that named it, and the folders that were current there. */
  files: { file: string; words: string[]; folders: string[] }[]
  parts: Part[]
  built: string[]
}

/** `folders` are where the command's relative paths and root variables may start. */
export function reachOf(command: string, folders: string[], tree: Tree): Reach {
  return tree.once(`reach ${JSON.stringify([command, folders])}`, () => {
    const [files, built, unread] = [new Set<string>(), new Set<string>(), new Set<string>()]
    const parts = new Map<string, Part>()
    const texts = new Map<string, Text>([['', { text: command, folders }]])
    for (const [key, text] of texts) {
      const found = key ? tree.once(`found ${key}`, () => search(text, tree)) : search(text, tree)
      for (const file of found.built) built.add(file)
      for (const part of found.parts) {
        const name = `${part.file} ${part.name}`
        parts.set(name, part)
        if (part.runsIn !== undefined) texts.set(name, { text: part.text, folders: [part.runsIn] })
      }
      for (const { file, words, folders: current } of found.files) {
        const isNew = !files.has(file)
        files.add(file)
        if (
          !(isNew || hasTargets(file)) ||
          isProse(file) ||
          !['file', 'executable'].includes(tree.kindOf(file) ?? '')
        )
          continue
        const next = files.size > MOST_FILES ? undefined : textIn(file, words, current, tree)
        if (next) texts.set(JSON.stringify([file, current, hasTargets(file) && next.text]), next)
        else unread.add(file)
      }
    }
    return { files: [...files], parts: [...parts.values()], built: [...built], unread: [...unread] }
  })
}

function textIn(file: string, words: string[], folders: string[], tree: Tree): Text | undefined {
  const whole = tree.textOf(file)
  if (whole === undefined) return undefined
  if (hasTargets(file)) return { file, folders, text: withTargets(whole, words) }
  const isScript = isCode(file) || whole.startsWith('#!') || /(^|\/)[^./]+$|Taskfile/.test(file)
  return { file, folders, isData: !isScript, text: whole.includes('\0') ? '' : whole }
}

function search({ text, ...speaker }: Text, tree: Tree): Found {
  const found: Found = { files: [], parts: [], built: [] }
  const { file: own, isData } = speaker
  for (const line of new Set(text.replace(/\\\r?\n/g, ' ').split('\n'))) {
    if (COMMENT.test(line) || (own !== undefined && line.length < 1000 && MESSAGE.test(line))) continue
    const entered = isData ? [] : foldersEntered(line, speaker, tree)
    const folders = (speaker.folders = [...new Set([...speaker.folders, ...entered])])
    const words = wordsIn(line)
    const isShell = !isData && !/\.([cm]?[jt]sx?|py|rb)$/.test(own ?? '')
    // In a program, `make` and `test` are everyday words unless they stand in a text.
    const commands = isShell
      ? line
      : isData
        ? ''
        : (line.match(/(["'`]).*\1|^\s*(import|from) .*/)?.[0] ?? '')
    const commandWords = isShell ? words : wordsIn(commands)
    const { files, built } = mentionsIn([line, ...recipeFilesFor(commandWords)].join(' '), speaker, tree)
    for (const file of files) {
      if (isPackageFile(file)) found.parts.push(...restOfManifest(file, tree))
      else if (!HAS_A_READER.test(file)) found.files.push({ file, words, folders })
    }
    found.built.push(...built)
    found.parts.push(
      ...packagePartsIn(commands, commandWords, own ? [folderOf(own), ...folders] : folders, tree),
    )
  }
  return found
}
