// The files that a line of a command, a script or a list mentions. One generous rule serves every language.

import picomatch from 'picomatch'
import { isCode, isProgram, isProse, isTestOrSample, languageOf } from '../file-types.js'
import { baseNameOf, folderOf, foldersFrom, isBelow, stemOf, type Tree } from '../tree.js'
import { isPackageFile } from './packages.js'

const WORD = /[^\s;|&<>(){}[\]'"`=,:$\\]+/g
const QUOTED = /(?<=["'])[^"'\n]{1,200}(?=["'])/g
/** `'config', 'list.txt'` and `"config" / "list.txt"` */
const JOINED_PARTS = /["']\s*[,/]\s*["']/g
const VARIABLE = /\$\{[^}]*\}|\$\w+|(?<=\/)\{\w+\}|%s/g
const IMPORTS = /\b(import|from|require\w*|source)\b/
/** Here a module goes by a bare name, as in Python. */
const IMPORTS_BY_NAME = /^\s*(import|from|require\w*|mod|use) [\w.("']|import_module|\bpython\S* .*-[mc] /
const READS_TEXT = /\b(cat|grep|awk|sed|head|open|read\w*)\b|< /
const KEEPS_A_PATH = /^\s*(\w+ )?\w+ ?= ?["']?[\w.-]+\/[\w./-]+["']?;?\s*$/
/** The line goes through a folder, or keeps its path for later. */
const LISTS =
  /\b(for|source|exec|(ba)?sh|find|ls|cat|grep|run-parts)\b|glob|readdir|(list|scan|iter)dir|walk|PATH=|\s--(config|rules?|polic\w+)\b|\w(dir|folder)\b|^\s*[."$]/i
const READS = /dir|folder|path|file|glob|read|open|walk|run|<|\b(for|find|ls|cat|grep|awk|sed|jq|head)\b/i
const ENTERS = /(?:\b(?:cd|pushd)|\s-C|\s--(?:prefix|directory|project|cwd|dir))[\s=]+["']?([^\s;|&)]+)/g
const ENTRY_POINT = /^(index|__init__|__main__|mod)\.\w+$/

/** A script that names one of these works on it. It is not made of it. */
const WORK_FOLDER =
  /^(src|source|lib|apps?|packages|services|cmd|internal|pkg|bin|scripts?|tools|_*tests?_*|specs?|e2e|docs?|examples?|assets|public|static|dist|build|vendor|migrations|infra|plugins|skills|agents|commands|workflows|\.github|\.claude)$/
/** A script may still run all that is in one of these, by a loop or by its `PATH`. */
const PROGRAM_FOLDER = /^(lib|bin|scripts?|tools)$/
const RUNS_ALL = /\bPATH=|\bfor \w+ in .*\*|run-parts/
/** A larger folder is taken for the project's own work too. */
const MOST_FILES_OF_A_FOLDER = 50
/** A name that more files have is too common to say which one is meant. */
const MOST_NAMESAKES = 3

export interface Speaker {
  /** The file that holds the line. A command has none. */
  file?: string
  /** It is a list or other data, which names files and runs nothing. */
  isData?: boolean
  /** Where a relative path may start. */
  folders: string[]
}

export interface Mentions {
  /** With the links and unread submodules on the way. */
  files: string[]
  /** Those that it names only by their folder or by a pattern. */
  listed: string[]
  /** Those that it names with no sign of opening them, as a list of protected files does. */
  mentioned: string[]
  /** What the checkout has and no commit holds. */
  built: string[]
}

export function wordsIn(line: string): string[] {
  // What a variable holds is unknown, so it may be anything. Its default is a mention of its own.
  const text = line.replace(/\$\{\w+:?[-=]/g, ' ').replace(VARIABLE, '*')
  const joined = text.replace(JOINED_PARTS, '/').replace(/["']\/|\\+(?=\w+[.\\])/g, '/')
  const wordsOf = (each: string): string[] => [...(each.match(WORD) ?? []), ...(each.match(QUOTED) ?? [])]
  return [...new Set(joined === text ? wordsOf(text) : [...wordsOf(text), ...wordsOf(joined)])]
}

/** The folders that a line makes the current one. */
export function foldersEntered(line: string, { folders }: Speaker, tree: Tree): string[] {
  return [...line.replace(VARIABLE, '*').matchAll(ENTERS)].flatMap(([, word = '']) =>
    folders
      .flatMap((start) => tree.resolve(`${start}/${withoutAnchor(word.replace(/["']/g, ''))}`).real ?? [])
      .filter((folder) => tree.isFolder(folder)),
  )
}

export function mentionsIn(line: string, speaker: Speaker, tree: Tree): Mentions {
  const reader = new LineReader(line, speaker, tree)
  // In a program, a path stands in quotes or in an import. The longest comes first, since it says most.
  const text = isProgram(speaker.file) && !IMPORTS_BY_NAME.test(line) ? quotedPartOf(line) : line
  for (const word of wordsIn(text).sort((a, b) => b.length - a.length)) reader.read(word)
  return {
    files: [...reader.files],
    listed: [...reader.listed],
    mentioned: [...reader.mentioned],
    built: [...reader.built],
  }
}

/** From a line's first quote to its last. */
export function quotedPartOf(line: string): string {
  return /["'`].*["'`]/.exec(line)?.[0] ?? ''
}

class LineReader {
  readonly files = new Set<string>()
  readonly listed = new Set<string>()
  readonly mentioned = new Set<string>()
  readonly built = new Set<string>()
  private readonly speaker: Speaker
  private readonly tree: Tree
  private readonly starts: string[]
  private readonly line: string
  /** The word being read starts at a variable or a dot. */
  private isAnchored = false
  private readonly imports: boolean
  private readonly importsByName: boolean
  private readonly reads: boolean
  private readonly lists: boolean
  private readonly namesFound = new Set<string>()

  constructor(line: string, speaker: Speaker, tree: Tree) {
    this.speaker = speaker
    this.tree = tree
    const { file, folders, isData } = speaker
    this.starts = [...new Set([...(file === undefined ? [] : foldersFrom(folderOf(file))), ...folders])]
    this.line = line
    this.importsByName = !isData && !/\.[cm]?[jt]sx?$/.test(file ?? '') && IMPORTS_BY_NAME.test(line)
    this.imports = this.importsByName || (!isData && IMPORTS.test(line))
    this.reads = !isData && (!isProgram(file) || this.imports || READS.test(line))
    this.lists = !isData && (file === undefined || LISTS.test(line))
  }

  read(word: string): void {
    const name = withoutAnchor(word).replace(/\/+$/, '')
    if (!name || name.length > 300) return
    this.isAnchored = name !== word.replace(/\/+$/, '') || name.startsWith('../')
    if (name.includes('*')) return this.readPattern(name)
    const isPath = word.includes('/')
    const isProseRead =
      !this.speaker.isData && (this.isAnchored || READS_TEXT.test(this.line) || KEEPS_A_PATH.test(this.line))
    if (isProseRead || !isProse(name)) this.readPath(name, isPath, isPath || this.importsByName)
    if (this.importsByName && /^\.*\w+(\.\w+)*$/.test(name) && name.includes('.')) this.readModule(name)
  }

  /** Python's `policy.rules` or `..policy`. Importing it also runs each package on the way. */
  private readModule(name: string): void {
    const module = name.replace(/^\.+/, '').replaceAll('.', '/')
    for (const folder of foldersFrom(folderOf(module)).filter(Boolean))
      this.readPath(`${folder}/__init__.py`, false, false)
    this.readPath(module, false, true)
  }

  private readPath(name: string, isPath: boolean, mayLackEnding: boolean): void {
    const { tree } = this
    const last = baseNameOf(name)
    const namesakes = [...new Set([last, stemOf(last)])].flatMap((stem) => tree.withStem(stem))
    if (namesakes.length === 0 && !isPath) return
    // A module's ending may be left out, and TypeScript's is written as `.js`.
    const answersTo = (file: string, wanted: string): boolean =>
      file === wanted ||
      (mayLackEnding && isCode(file) && [wanted, wanted.replace(/\.[cm]?js$/, '')].includes(stemOf(file)))
    let isNear = false
    for (const start of [...this.starts]) {
      const { real, via } = tree.resolve(`${start}/${name}`)
      for (const link of via) this.files.add(link)
      if (real === undefined) continue
      const found = [real, ...namesakes].filter((file) => tree.isFile(file) && answersTo(file, real))
      for (const file of found) this.add(file, isPath || this.reads || start === this.starts[0])
      if (tree.isFolder(real)) this.readFolder(real, isPath)
      else if (isPath && !this.speaker.isData && (isCode(real) || /\bbin\//.test(real)) && tree.isBuilt(real))
        this.built.add(real)
      isNear ||= found.length > 0 || tree.isFolder(real) || this.built.has(real)
    }
    if (isNear) this.namesFound.add(last)
    if (this.namesFound.has(last) || name.startsWith('..') || !(mayLackEnding || name.includes('.'))) return
    // The start of the path is in a variable, or on a search path.
    const elsewhere = namesakes.filter(
      (file) =>
        tree.isFile(file) &&
        !isProse(file) &&
        !isTestOrSample(file) &&
        !isPackageFile(file) &&
        answersTo(file.split('/').slice(-name.split('/').length).join('/'), name),
    )
    const isOfOwnLanguage = (file: string): boolean =>
      name.includes('.') || languageOf(file) === languageOf(this.speaker.file ?? 'a.py')
    if (elsewhere.length <= MOST_NAMESAKES)
      for (const file of elsewhere.filter(isOfOwnLanguage)) this.add(file, isPath || this.reads)
  }

  private readFolder(folder: string, isPath: boolean): void {
    const entryPoints = this.tree.childrenOf(folder).filter((file) => ENTRY_POINT.test(baseNameOf(file)))
    // In `from rules import secrets`, the next word lies in this folder.
    if (this.importsByName) this.starts.push(folder)
    if (
      entryPoints.length > 0 &&
      (this.imports || (this.speaker.file === undefined && this.isPartOfScript(folder)))
    )
      return entryPoints.forEach((file) => this.add(file))
    const isAround =
      this.speaker.folders.some((start) => isBelow(folder, start)) ||
      isBelow(folder, this.speaker.file ?? '/')
    const isOpened = this.lists || (this.isInOwnFolder(folder) ? this.reads : isPath && this.isAnchored)
    if (!isAround && isOpened && !(this.importsByName && !isPath) && this.isPartOfScript(folder))
      this.addAll(
        folder,
        (file) => !isProse(file) && (this.isInOwnFolder(folder) || isCode(file) || folderOf(file) === folder),
      )
  }

  private readPattern(pattern: string): void {
    const folder = folderOf(pattern.slice(0, pattern.indexOf('*')))
    const rest = pattern.slice(folder ? folder.length + 1 : 0)
    const hasOwnName = /^[\w-]{3,}[^/]*$/.test(rest)
    if (folder || hasOwnName ? !(this.isAnchored || this.lists) : !(this.isAnchored && this.lists)) return
    const matches = picomatch([rest, `${rest}/**`], { dot: true })
    const own = this.speaker.file === undefined ? [] : [folderOf(this.speaker.file)]
    for (const start of folder || hasOwnName ? this.starts : own) {
      const { real, via } = this.tree.resolve(`${start}/${folder}`)
      for (const link of via) this.files.add(link)
      if (real === undefined || !this.tree.isFolder(real) || !(hasOwnName || this.isPartOfScript(real)))
        continue
      const isWanted = (file: string): boolean => matches(file.slice(real ? real.length + 1 : 0))
      for (const child of hasOwnName ? this.tree.childrenOf(real).filter(isWanted) : [real])
        this.addAll(child, (file) => isWanted(file) && (isProse(rest) || !isProse(file)))
    }
  }

  private isPartOfScript(folder: string): boolean {
    const name = baseNameOf(folder)
    return (
      folder !== '' &&
      !this.speaker.isData &&
      (this.isInOwnFolder(folder) ||
        !WORK_FOLDER.test(name) ||
        (PROGRAM_FOLDER.test(name) && RUNS_ALL.test(this.line)))
    )
  }

  private isInOwnFolder(folder: string): boolean {
    const own = folderOf(this.speaker.file ?? '')
    return own !== '' && own !== folder && isBelow(own, folder)
  }

  private addAll(folder: string, isWanted: (seen: string) => boolean): void {
    const all = this.tree.once(`files ${folder}`, () => this.tree.filesAt(folder))
    const wanted = all.filter(({ seen }) => isWanted(seen) && !isTestOrSample(seen.slice(folder.length)))
    if (wanted.length <= MOST_FILES_OF_A_FOLDER) for (const { real } of wanted) this.listed.add(real)
  }

  private add(file: string, isOpened = true): void {
    const { real, via } = this.tree.resolve(file)
    for (const each of [...via, ...(real !== undefined && this.tree.isFile(real) ? [real] : [])])
      (isOpened ? this.files : this.mentioned).add(each)
  }
}

/** Drops what `$DIR/`, `$(dirname "$0")/` or `./` leaves at the start of a path. */
function withoutAnchor(word: string): string {
  return word.replace(/^[@-]?(\*?\/|\.\/)+|^@(?=[\w.])/, '')
}
