import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import type { Place } from '../base/problem.js'
import { isFile } from './json-file.js'
import { scriptsRunBy } from './shell.js'

/** A hook's or a monitor's command. */
export interface DeclaredCommand {
  /** Completes "the …", such as "PreToolUse hook". */
  owner: string
  command: string
  /** Present in exec form, which no shell reads. */
  args?: string[]
  place(): Place | undefined
}

export interface BrokenScript {
  owner: string
  /** Relative to the root, with forward slashes. */
  script: string
  flaw: 'missing' | 'not-executable' | 'crlf' | 'single-quoted'
  isCertain: boolean
  at?: Place
}

/** Node and its kin try these when a script is named without one. */
const IMPLIED_EXTENSIONS = ['.js', '.mjs', '.cjs', '.ts']

export function findBrokenScripts(
  commands: DeclaredCommand[],
  root: string,
  rootVariable: string,
): BrokenScript[] {
  return commands.flatMap(({ owner, command, args, place }) =>
    scriptsRunBy(command, args, rootVariable).flatMap((script) => {
      const file = path.join(root, script.path)
      const isUnexpanded =
        !args &&
        owner.endsWith('hook') &&
        command.includes(`'\${${rootVariable}}`) &&
        !/ -\w*c /.test(command)
      const flaw = flawOf(file, script.isDirect) ?? (isUnexpanded ? 'single-quoted' : undefined)
      // A whole folder that is missing after another script ran is most likely that script's output.
      if (!flaw || (script.followsScript && !existsSync(path.dirname(file)))) return []
      return {
        owner,
        script: path.posix.normalize(script.path),
        flaw,
        isCertain: !script.followsScript && flaw !== 'single-quoted',
        at: place(),
      }
    }),
  )
}

function flawOf(file: string, isDirect: boolean): BrokenScript['flaw'] | undefined {
  if (!isDirect)
    return ['', ...IMPLIED_EXTENSIONS].some((ending) => existsSync(file + ending)) ? undefined : 'missing'
  if (process.platform === 'win32')
    return ['', '.exe', '.cmd'].some((ending) => isFile(file + ending)) ? undefined : 'missing'
  if (!isFile(file)) return 'missing'
  const { mode, size } = statSync(file)
  if ((mode & 0o111) === 0) return 'not-executable'
  return size < 1e6 && /^#!\s*\S+( \w+)?\r\n/.test(readFileSync(file, 'latin1')) ? 'crlf' : undefined
}
