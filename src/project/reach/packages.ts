// What a line takes from a package manager: the scripts of a manifest, and installed packages by their locked version.
import { posix } from 'node:path'
import { entriesOf, isObject } from '../../primitives/json.js'
import { baseNameOf, folderOf, foldersFrom, type Tree } from '../tree.js'

const LOCK_FILE =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun|uv|poetry|pdm|Gemfile|Cargo)\.lock|requirements[\w.-]*\.txt)$/
const RUNS_SCRIPTS = /\b(npm|pnpm|yarn|bun|uv|poetry|run-[sp]|npm-run-all|turbo)\b| --run /
const DEPENDENCY_LISTS = ['dependencies', 'devDependencies', 'optionalDependencies']
const NOT_READ_BY_NAME = [
  'version',
  'description',
  'scripts',
  'peerDependencies',
  'packageManager',
  ...DEPENDENCY_LISTS,
]
/** A package's first line in a lock file of text, with the next ones that pin it. */
const LOCKED =
  /^[ \t]*(?:name = )?["'/]*(@?\w[\w./-]*?)(?:@[^\n]+|[=~>]=[^\n]+|"[ \t]*|": \[[^\n]+| \(\d[^\n]+)\r?\n((?:[ \t]*(?:version|resol|integrity|checksum|source)[^\n]*\n)*)/gm

/** A part of a file that counts by itself. */
export interface Part {
  file: string
  name: string
  text: string
  /** A package's version. */
  version?: string
  /** `text` is a command line, which starts in this folder. */
  runsIn?: string
}

/** These change with every dependency, so only their parts count. */
export function isPackageFile(file: string): boolean {
  return baseNameOf(file) === 'package.json' || LOCK_FILE.test(baseNameOf(file))
}

/** What a script may find in a manifest that it names: its own settings, say. */
export function restOfManifest(file: string, tree: Tree): Part[] {
  if (baseNameOf(file) !== 'package.json') return []
  const rest = entriesOf(tree.jsonOf(file)?.value).filter(([key]) => !NOT_READ_BY_NAME.includes(key))
  return [{ file, name: 'its settings', text: JSON.stringify(rest) }]
}

/** The nearest manifest's `type` decides whether Node runs a `.js` file with `require` or with `import`. The wrong one crashes it. */
export function moduleTypesOf(script: string, tree: Tree): Part[] {
  if (!script.endsWith('.js')) return []
  const manifests = foldersFrom(folderOf(script))
    .map((folder) => posix.join(folder, 'package.json'))
    .filter((file) => tree.kindOf(file))
  const typeOf = (file?: string): string => {
    const manifest = file && tree.jsonOf(file)?.value
    return isObject(manifest) && manifest.type === 'module' ? 'module' : 'commonjs'
  }
  return manifests
    .filter((file, index) => typeOf(file) !== typeOf(manifests[index + 1]))
    .map((file) => ({ file, name: 'its `type`', text: typeOf(file) }))
}

export function packagePartsIn(line: string, words: string[], folders: string[], tree: Tree): Part[] {
  const installed = words.flatMap(
    (word) => /node_modules\/(?:\.bin\/)?((?:@[^/]+\/)?[^/]+)/.exec(word)?.[1] ?? [],
  )
  const names = [...installed, ...words.map((word) => /^(@[^/]+\/)?[\w-]*/.exec(word)?.[0] ?? '')]
  const runsScripts = RUNS_SCRIPTS.test(line)
  return [...new Set(folders.flatMap(foldersFrom))].flatMap((folder) => {
    const { scripts, packages } = tree.once(`packages ${folder}`, () => readFolder(folder, tree))
    const called = runsScripts ? words.flatMap((word) => [word, `pre${word}`, `post${word}`]) : []
    return [
      ...called.flatMap((name) => scripts.get(name) ?? []),
      ...names.flatMap((name) => {
        const { parts = [], isDeclared } = packages.get(name.toLowerCase()) ?? {}
        // A lock file has hundreds of packages, with names such as `which` and `exit`.
        return isDeclared || installed.includes(name) ? parts : []
      }),
    ]
  })
}

/** The entry points of the repository's own packages that these words name, as a workspace's are. */
export function workspaceFilesFor(words: string[], tree: Tree): string[] {
  const scoped = words.filter((word) => /^@[\w-]+\/[\w.-]+$/.test(word))
  return (scoped.length > 0 ? tree.withStem('package') : []).flatMap((file) => {
    const manifest = new Map(entriesOf(isPackageFile(file) && tree.jsonOf(file)?.value))
    if (!scoped.includes(String(manifest.get('name')))) return []
    const named = JSON.stringify(['main', 'exports', 'bin'].map((key) => manifest.get(key)))
    const entries = [...named.matchAll(/"([\w./-]+\.[cm]?[jt]s)"/g)].map(([, entry = '']) => entry)
    return [...entries, 'index.js'].map((entry) => posix.join(folderOf(file), entry))
  })
}

interface Packages {
  scripts: Map<string, Part>
  packages: Map<string, { parts: Part[]; isDeclared: boolean }>
}

function readFolder(folder: string, tree: Tree): Packages {
  const inFolder = (name: string): string => (folder ? `${folder}/${name}` : name)
  const [manifestFile, pythonFile] = [inFolder('package.json'), inFolder('pyproject.toml')]
  const manifest = new Map(entriesOf(tree.jsonOf(manifestFile)?.value))
  const python = tree.textOf(pythonFile) ?? ''
  const script = (file: string, name: string, text: string): [string, Part] => [
    name,
    { file, name: `the script ${name}`, text, runsIn: folder },
  ]
  const scripts = new Map([
    ...entriesOf(manifest.get('scripts')).map(([name, text]) => script(manifestFile, name, String(text))),
    ...[...python.matchAll(/^([\w-]+) *= *["']([\w.]+):\w+["']/gm)].map(([, name = '', module]) =>
      script(pythonFile, name, `python -m ${module}`),
    ),
  ])
  const ranges = new Map(DEPENDENCY_LISTS.flatMap((list) => entriesOf(manifest.get(list))))
  const packages: Packages['packages'] = new Map()
  const add = (name: string, part: Part, isDeclared: boolean): void =>
    void packages.set(name, { parts: [...(packages.get(name)?.parts ?? []), part], isDeclared })
  // A workspace's lock file lies above its packages.
  const locks = foldersFrom(folder).flatMap((each) =>
    tree.childrenOf(each).filter((file) => LOCK_FILE.test(baseNameOf(file))),
  )
  for (const file of locks)
    for (const [name, { text, version, programs }] of tree.once(`lock ${file}`, () => readLock(file, tree))) {
      const isDeclared =
        ranges.has(name) ||
        file.endsWith('.txt') ||
        python.includes(`"${name}`) ||
        python.includes(`\n${name} =`) ||
        file.endsWith('Gemfile.lock')
      for (const each of new Set([name, ...(isDeclared || !packages.has(name) ? programs : [])]))
        add(
          each,
          { file, name: `the package ${name}`, text, version },
          isDeclared || Boolean(packages.get(each)?.isDeclared),
        )
    }
  for (const [name, range] of ranges)
    if (!packages.has(name))
      add(
        name,
        {
          file: manifestFile,
          name: `the package ${name}`,
          text: String(range),
          version: versionIn(String(range)),
        },
        true,
      )
  return { scripts, packages }
}

function readLock(
  file: string,
  tree: Tree,
): Map<string, { text: string; version?: string; programs: string[] }> {
  const locked: ReturnType<typeof readLock> = new Map()
  const add = (name: string, text: string, version: string | undefined, programs: string[] = []): void =>
    void locked.set(name, {
      text: (locked.get(name)?.text ?? '') + text,
      version: locked.get(name)?.version ?? version,
      programs,
    })
  const json = file.endsWith('.json') ? tree.jsonOf(file)?.value : undefined
  for (const [key, entry] of entriesOf(isObject(json) && (json.packages ?? json.dependencies))) {
    const steps = key.split('node_modules/')
    if (!key || steps.length > 2 || !isObject(entry)) continue
    const pin = JSON.stringify([entry.version, entry.resolved, entry.integrity, entry.bin])
    add(
      steps.at(-1) ?? key,
      pin,
      versionIn(String(entry.version)),
      entriesOf(entry.bin).map(([name]) => name),
    )
  }
  const text = json ? '' : `${tree.textOf(file) ?? ''}\n`
  for (const [whole, name = '', pin] of text.matchAll(LOCKED))
    add(name.toLowerCase(), whole, versionIn(pin ?? '') ?? versionIn(whole))
  return locked
}

function versionIn(text: string): string | undefined {
  return /\d+\.\d+[\w.-]{0,20}/.exec(text)?.[0]
}
