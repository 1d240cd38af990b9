// What the scripts and programs that commands start look like on disk.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import type { Place } from '../primitives/finding.js'
import type { JsonObject } from '../primitives/json.js'
import type { Checkout } from './checkout.js'
import { shellHabitIn } from './exec-form.js'
import { isInside } from './folders.js'
import { isFile } from './json-file.js'
import { literalWordsOf, readCommand } from './shell.js'

export interface DeclaredCommand {
  runner: { kind: 'hook' | 'monitor' | 'server'; name: string }
  /** A hook's entry, as written. */
  entry?: JsonObject
  command: string
  /** Present in exec form, which no shell reads. */
  args?: string[]
  place(): Place | undefined
}

/** A script or a program that is not ready to run as its command names it. */
export interface UnreadyScript {
  runner: DeclaredCommand['runner']
  entry?: JsonObject
  /** Where it was looked for. Absent for a program of the machine. */
  file?: string
  /** Relative to the root, with forward slashes, unless it is outside. */
  script: string
  state:
    | 'missing'
    | 'not-executable'
    | 'crlf'
    | 'unexpanded'
    | 'unexpanded-placeholder'
    | 'unrooted'
    | 'plugin-variable'
    | 'outside-plugin'
    | 'not-on-machine'
  /** It may work all the same, as when an earlier script, an install or a build brings it. */
  mayBeMade: boolean
  at?: Place
}

export interface ScriptHome {
  root: string
  kind: 'project' | 'plugin' | 'found plugin'
}

/** Node, Bun and their like try these when a script is named without one. */
const IMPLIED_EXTENSIONS = ['.js', '.mjs', '.cjs', '.ts']
const INSTALLED = /(^|\/)(node_modules|\.?venv|vendor\/bin)\//
const BUILT = /^(.*\/)?(dist|build|target|out)\//

export function unreadyScripts(
  commands: DeclaredCommand[],
  home: ScriptHome,
  checkout: Checkout,
): UnreadyScript[] {
  const isProject = home.kind === 'project'
  const variable = isProject ? 'CLAUDE_PROJECT_DIR' : 'CLAUDE_PLUGIN_ROOT'
  return commands.flatMap(({ runner, entry, command, args, place }) => {
    // The rule `command-cannot-start` reports such a command.
    if (runner.kind === 'hook' && args && shellHabitIn(command, args)) return []
    const unready = (script: string, state: UnreadyScript['state'], mayBeMade = false): UnreadyScript[] => [
      {
        runner,
        entry,
        file: state === 'not-on-machine' ? undefined : path.join(home.root, script),
        script: path.posix.normalize(script),
        state,
        mayBeMade,
        at: place(),
      },
    ]
    const { scripts, programs } = readCommand(command, args, variable, isProject)
    const isShellHook = !args && runner.kind === 'hook'
    // A Windows path cannot be checked with a parser of POSIX shell.
    if (
      /\w\\[\w.]|%\w+%/.test(command) &&
      scripts.some(({ path: script }) => !command.includes(path.posix.basename(script)))
    )
      return unready(scripts[0]?.path ?? command, 'not-on-machine')
    const own = scripts.flatMap(({ path: script, isDirect, followsScript }) => {
      const file = path.join(home.root, script)
      const state =
        stateOf(file, isDirect) ??
        (isShellHook ? unexpandedState(script, variable, command) : undefined) ??
        (isLeftBehind(file, home) ? 'outside-plugin' : undefined)
      // A whole folder that is missing after another script ran is most likely that script's output.
      if (!state || (followsScript && !existsSync(path.dirname(file)))) return []
      return unready(
        script,
        state,
        followsScript || (state === 'missing' && awaitsBuild(script, home, checkout)),
      )
    })
    if (runner.kind === 'monitor' || own.length > 0) return own
    // A hook or a server starts in the project, wherever its plugin lies, and only a plugin has `CLAUDE_PLUGIN_ROOT`.
    const [astray] = readCommand(command, args, 'CLAUDE_PLUGIN_ROOT', !isProject).scripts
    if (astray && scripts.length === 0 && isProject && !command.includes('CLAUDE_PLUGIN_ROOT:'))
      return unready(astray.path, 'plugin-variable')
    if (astray && scripts.length === 0 && !isProject && isFile(path.join(home.root, astray.path)))
      return unready(
        astray.path,
        'unrooted',
        // A plugin at the top of a repository shares its `.mcp.json` with the project, for which the path is right.
        (home.kind === 'plugin' || runner.kind === 'server') &&
          isFile(path.join(checkout.directory, astray.path)),
      )
    if (runner.kind === 'server') return []
    const searchPath = [...checkout.searchPath, path.join(home.root, 'bin')]
    return programs.flatMap((program) =>
      isOnMachine(program, searchPath) ? [] : unready(program, 'not-on-machine'),
    )
  })
}

/** A version of the CLI may fill in the form with braces itself, before the shell reads it. */
function unexpandedState(
  script: string,
  variable: string,
  command: string,
): UnreadyScript['state'] | undefined {
  // After `-c`, a second shell expands what the first one left.
  if (/ -\w*c /.test(command)) return undefined
  const literals = literalWordsOf(command)
  const fromRoot = script.slice(1)
  if (literals.includes(`$${variable}${fromRoot}`)) return 'unexpanded'
  return literals.includes(`\${${variable}}${fromRoot}`) ? 'unexpanded-placeholder' : undefined
}

/** An install copies only the plugin's own folder. A plugin in `.claude` is never installed. */
function isLeftBehind(file: string, { root, kind }: ScriptHome): boolean {
  return kind === 'found plugin' && !isInside(root, file) && !root.split(path.sep).includes('.claude')
}

/** A plugin that an input names must be built already, so only an install excuses its missing script. */
function awaitsBuild(script: string, { root, kind }: ScriptHome, checkout: Checkout): boolean {
  const isAbsent = (folder: RegExp): boolean => {
    const match = folder.exec(script)
    return match !== null && !existsSync(path.join(root, script.slice(0, match.index + match[0].length)))
  }
  return (
    isAbsent(INSTALLED) ||
    (kind !== 'plugin' && (isAbsent(BUILT) || checkout.isGenerated(path.join(root, script))))
  )
}

function isOnMachine(program: string, searchPath: string[]): boolean {
  if (process.platform === 'win32') return true
  if (program.startsWith('~')) return existsSync(path.join(homedir(), program.slice(1)))
  return program.includes('/')
    ? existsSync(program)
    : searchPath.some((folder) => isFile(path.join(folder, program)))
}

function stateOf(file: string, isDirect: boolean): UnreadyScript['state'] | undefined {
  if (!isDirect)
    return ['', ...IMPLIED_EXTENSIONS].some((ending) => existsSync(file + ending)) ? undefined : 'missing'
  if (process.platform === 'win32')
    return ['', '.exe', '.cmd'].some((ending) => isFile(file + ending)) ? undefined : 'missing'
  if (!isFile(file)) return 'missing'
  const { mode, size } = statSync(file)
  if ((mode & 0o111) === 0) return 'not-executable'
  return size < 1e6 && /^#!\s*\S+( \w+)?\r\n/.test(readFileSync(file, 'latin1')) ? 'crlf' : undefined
}
