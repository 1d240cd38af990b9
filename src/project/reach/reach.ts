// What a command that Claude Code starts can reach: the files that it names, what those name in turn, and its packages.
import { isCode, isCompiled, isProgram, isProse } from '../file-types.js'
import { folderOf, type Tree } from '../tree.js'
import { foldersEntered, mentionsIn, quotedPartOf, wordsIn, type Speaker } from './mentions.js'
import {
  isPackageFile,
  moduleTypesOf,
  packagePartsIn,
  restOfManifest,
  workspaceFilesFor,
  type Part,
} from './packages.js'
import { hasTargets, recipeFilesFor, withTargets } from './recipes.js'

const MOST_FILES = 2000
/** A longer one is minified code. */
const LONGEST_LINE_OF_TEXT = 20_000
/** `#!` names the interpreter, and `* )` is a branch of a shell's `case`. */
const COMMENT = /^\s*(#(?!!)|\/\/|\/\*(?!.*\*\/\s*\S)|\* (?!\))|-- )/
/** A line that only prints a fixed text. */
const MESSAGE =
  /^\s*((echo|printf)(\s+([\w-]+|"((?!\$\()[^"`])*"|'[^']*'))+(\s*>&2)?|(print|console\.\w+)\((["'])((?!\7).)*\7(, file=sys\.stderr)?\);?)\s*$/
/** Small words show that a text is a sentence, which names files for a reader and opens none. */
const SENTENCE = /\b[a-z]+[,.:]? (the|is|are|was|be|to|and|or|of|with|not|an|you|your|this|that) [a-z]+\b/i
/** A shell's line that goes on after a backslash, and Python's import in brackets. */
const CONTINUED = /\\\r?\n|^from \S+ import \([^()]*\)/gm
const QUOTED_TEXT = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g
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
  files: { file: string; words: string[]; folders: string[]; isSearched: boolean }[]
  parts: Part[]
  built: string[]
}

/** `folders` are where the command's relative paths and root variables may start. */
export function reachOf(command: string, folders: string[], tree: Tree): Reach {
  return tree.once(`reach ${JSON.stringify([command, folders])}`, () => {
    const [files, built, unread] = [new Set<string>(), new Set<string>(), new Set<string>()]
    const searched = new Set<string>()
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
      for (const { file, words, folders: current, isSearched } of found.files) {
        files.add(file)
        if (!isSearched) continue
        const isNew = !searched.has(file)
        searched.add(file)
        if (
          !(isNew || hasTargets(file)) ||
          isProse(file) ||
          !['file', 'executable'].includes(tree.kindOf(file) ?? '')
        )
          continue
        const next = searched.size > MOST_FILES ? undefined : textIn(file, words, current, tree)
        if (next) texts.set(JSON.stringify([file, current, hasTargets(file) && next.text]), next)
        else unread.add(file)
      }
    }
    return { files: [...files], parts: [...parts.values()], built: [...built], unread: [...unread] }
  })
}

/** The data in a folder is seldom a list of further files, and often a record of work on them, so only scripts are searched there. */
function isScript(file: string, tree: Tree): boolean {
  return isCode(file) || tree.kindOf(file) === 'executable'
}

function textIn(file: string, words: string[], folders: string[], tree: Tree): Text | undefined {
  const whole = tree.textOf(file)
  if (whole === undefined) return undefined
  if (hasTargets(file)) return { file, folders, text: withTargets(whole, words) }
  const runs = isScript(file, tree) || whole.startsWith('#!') || /(^|\/)[^./]+$|Taskfile/.test(file)
  return { file, folders, isData: !runs, text: whole.includes('\0') ? '' : whole }
}

function search({ text, ...speaker }: Text, tree: Tree): Found {
  const { file: own, isData } = speaker
  const found: Found = { files: [], parts: moduleTypesOf(own ?? '', tree), built: [] }
  for (const whole of new Set(
    text.replace(CONTINUED, (lines) => lines.replace(/\\?\r?\n/g, ' ')).split('\n'),
  )) {
    const line = own === undefined ? whole : withoutWords(whole)
    if (!/\w/.test(line)) continue
    const entered = isData ? [] : foldersEntered(line, speaker, tree)
    const folders = (speaker.folders = [...new Set([...speaker.folders, ...entered])])

    const isShell = !isData && !isProgram(own)
    // In a program, `make` and `test` are everyday words unless they stand in a text.
    const commands = isShell
      ? line
      : isData
        ? ''
        : quotedPartOf(line) || (/^\s*(import|from) .*/.exec(line)?.[0] ?? '')
    const words = wordsIn(commands)
    // A program that names `npm test` in a table or a message does not run it.
    const mayRun =
      isShell || /exec|spawn|run|system|call|popen|import|require|from /i.test(line.replace(QUOTED_TEXT, ''))
    const unnamed = [...recipeFilesFor(words), ...(mayRun ? workspaceFilesFor(words, tree) : [])]
    const { files, listed, mentioned, built } = mentionsIn(
      [line, ...unnamed.map((name) => `'./${name}'`)].join(' '),
      speaker,
      tree,
    )
    for (const file of [...files, ...listed, ...mentioned]) {
      if (isPackageFile(file)) found.parts.push(...restOfManifest(file, tree))
      else if (!HAS_A_READER.test(file))
        found.files.push({
          file,
          words,
          folders,
          // A list that names a program's source does not run it.
          isSearched: files.includes(file)
            ? !(isData && isCompiled(file))
            : listed.includes(file) && isScript(file, tree),
        })
    }
    found.built.push(...built)
    if (mayRun)
      found.parts.push(...packagePartsIn(commands, words, own ? [folderOf(own), ...folders] : folders, tree))
  }
  return found
}

/** A script's line without what is only meant for a reader: a comment, a message or a sentence. */
function withoutWords(line: string): string {
  if (COMMENT.test(line) || (line.length < 1000 && MESSAGE.test(line))) return ''
  if (line.length > LONGEST_LINE_OF_TEXT) return line
  const rest = line.replace(QUOTED_TEXT, (text) =>
    SENTENCE.test(text) && !/\$\(|\$\{\w+\(/.test(text) ? '""' : text,
  )
  return SENTENCE.test(rest) && !/[=;$]|\w\(|["']/.test(rest) ? '' : rest
}
