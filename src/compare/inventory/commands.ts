// What a command means: its words, with each of the repository's scripts replaced by its content.
import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { isObject } from '../../primitives/json.js'
import { relativePath } from '../../primitives/paths.js'
import { isInside } from '../../project/folders.js'
import { isFile, readJsonFile } from '../../project/json-file.js'
import { digestOf, type Side } from './side.js'

const PROJECT_ROOT =
  /\$\{?(CLAUDE_PROJECT_DIR|PWD)(:?[-?][^}]*)?\}?\/|\$\((pwd|git rev-parse --show-toplevel)\)\//g
const PLUGIN_ROOT = /\$\{?CLAUDE_PLUGIN_ROOT(:?[-?][^}]*)?\}?\//g
const IN_PLUGIN = '@plugin/'
const WORD = /[^\s;|&<>()[\]{}'"`=,$]+/g
const CODE = /\.([cm]?[jt]s|tsx|(ba|z)?sh|py|rb|pl|php|ps1|jq|awk|go|lua|rego)$/
const IMPLIED_ENDINGS = ['.js', '.mjs', '.cjs', '.ts', '.py']
const PACKAGE_SCRIPT = /\b(?:npm|pnpm|yarn|bun)\s+(?:(?:run|-s|--silent)\s+)*([\w:.-]+)/g
const MOST_FILES = 50
const MOST_BYTES = 20e6
/** Longer files are bundles, which bring what they need. */
const MOST_SEARCHED_CHARACTERS = 200_000

export interface CommandSetting {
  /** Where it starts. */
  directory: string
  pluginRoot?: string
  /** Files that it is known to run. */
  scripts?: string[]
  /** A guard's lists of patterns decide as much as its code, so files of any kind count. */
  readsData?: boolean
}

export interface CommandMeaning {
  digest: string
  /** The first of the repository's scripts that it names. */
  script?: string
  /** What it uses and no commit holds, such as a build. */
  generated: string[]
}

export function meaningOfCommand(command: string, setting: CommandSetting, side: Side): CommandMeaning {
  const reader = new ScriptReader(setting, side)
  const words = reader.withContents(command)
  const unnamed = (setting.scripts ?? []).flatMap((file) =>
    reader.named.includes(file) ? [] : reader.digest(file),
  )
  return {
    digest: digestOf([words, unnamed], side),
    script: [...reader.named, ...(setting.scripts ?? [])][0],
    generated: [...reader.generated],
  }
}

/** A command may hold a secret, so only its first plain words are shown. */
export function shortCommand(command: string): string {
  const words = command.trim().split(/\s+/)
  const isPlain = (word: string): boolean => /^(["']?[a-z_./][a-z_./-]{0,40}\d?["']?|\d)$/i.test(word)
  const start = Math.max(
    0,
    words.findIndex((word) => !word.includes('=')),
  )
  const shown = words.slice(start, start + 4)
  const end = shown.findIndex((word) => !isPlain(word))
  const kept = end === -1 ? shown : shown.slice(0, end)
  return [...kept, ...(start + kept.length < words.length ? ['…'] : [])].join(' ')
}

class ScriptReader {
  readonly named: string[] = []
  readonly generated = new Set<string>()
  private readonly seen = new Set<string>()
  private readonly setting: CommandSetting
  private readonly side: Side

  constructor(setting: CommandSetting, side: Side) {
    this.setting = setting
    this.side = side
  }

  withContents(command: string, followsPackageScripts = true): string {
    const { directory, scripts = [], readsData } = this.setting
    const own = rooted(command)
      .replace(/\s+/g, ' ')
      .trim()
      .replace(WORD, (word) => {
        const file = this.resolve(word, directory)
        const isScript = CODE.test(file) || scripts.includes(file)
        if (!this.isOurs(file) || !(isScript || (readsData && isFile(file) && !this.side.isGenerated(file))))
          return word
        if (isScript) this.named.push(file)
        return this.digest(file)
      })
    const names = followsPackageScripts
      ? [...command.matchAll(PACKAGE_SCRIPT)].map(([, name = '']) => name)
      : []
    const manifest = names.length > 0 ? readJsonFile(path.join(directory, 'package.json'))?.value : undefined
    const bodies = isObject(manifest) && isObject(manifest.scripts) ? manifest.scripts : {}
    return [own, ...names.map((name) => this.withContents(String(bodies[name] ?? ''), false))].join('\n')
  }

  /** Of the file and of those that it names in turn. One that is not there stands for itself. */
  digest(file: string): string {
    if (this.side.isGenerated(file)) this.generated.add(file)
    if (this.side.isGenerated(file) || !isFile(file))
      return relativePath(this.setting.pluginRoot ?? this.setting.directory, file)
    if (this.seen.has(file) || this.seen.size >= MOST_FILES) return path.basename(file)
    this.seen.add(file)
    const { size } = statSync(file)
    const text =
      size > MOST_BYTES ? String(size) : readFileSync(file, 'latin1').replaceAll('\r\n', '\n').trimEnd()
    const used = text.length > MOST_SEARCHED_CHARACTERS ? [] : this.filesUsedBy(file, text)
    return digestOf([text, used.map((each) => this.digest(each))], this.side)
  }

  private filesUsedBy(script: string, text: string): string[] {
    const { directory, pluginRoot, readsData } = this.setting
    const folder = path.dirname(script)
    const hasOwnFolder = folder !== directory && folder !== pluginRoot
    const lines = text.split('\n').filter((line) => !/^\s*(#|\/\/)/.test(line))
    const candidates = lines.flatMap((line) => {
      const isImport = /\b(import|from|require)\b/.test(line)
      return (rooted(line).match(WORD) ?? []).flatMap((word) => {
        const modules = isImport ? [word, word.replace(/^\.(?=\w)/, '').replace(/(?<=\w)\.(?=\w)/g, '/')] : []
        const names = [
          ...(/[./]/.test(word) ? [word] : []),
          ...modules.flatMap((name) => IMPLIED_ENDINGS.map((ending) => name + ending)),
        ]
        // `$(dirname "$0")/lib.sh` leaves a word that starts with a slash.
        return names.flatMap((name) => [path.join(folder, name), this.resolve(name, directory)])
      })
    })
    return [...new Set(candidates)].filter((file) => {
      if (!this.isOurs(file)) return false
      if (this.side.isGenerated(file))
        return (CODE.test(file) || /[\\/]\.?bin[\\/]/.test(file)) && existsSync(this.side.toCheckout(file))
      return (CODE.test(file) || (readsData && hasOwnFolder && isInside(folder, file))) && isFile(file)
    })
  }

  private resolve(word: string, directory: string): string {
    const { pluginRoot = directory } = this.setting
    return word.startsWith(IN_PLUGIN)
      ? path.join(pluginRoot, word.slice(IN_PLUGIN.length))
      : path.resolve(directory, word)
  }

  private isOurs(file: string): boolean {
    return [this.side.config.workspace, this.setting.pluginRoot ?? []]
      .flat()
      .some((root) => isInside(root, file))
  }
}

function rooted(text: string): string {
  return text.replaceAll('"', '').replace(PROJECT_ROOT, './').replace(PLUGIN_ROOT, IN_PLUGIN)
}
