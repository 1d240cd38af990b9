import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isNonGlibcLinuxSync } from 'detect-libc'
import type { Environment } from '../../config/credentials.js'
import { reasonOf, SetupError } from '../../primitives/errors.js'
import { parseOrUndefined } from '../../primitives/json.js'
import { code } from '../../primitives/phrases.js'
import { runCommand, type Program } from './command.js'
import { npmCommand } from './npm.js'
import { cliPackageFor, machineArchitecture } from './platform.js'

const RETRY_WAITS_MS = [1000, 3000]
const WILL_NOT_PASS = /\b(ETARGET|E40[134]|ENOSPC|EACCES)\b/
// npm's own retries wait over a minute before they give up.
const NPM_FLAGS = ['--fetch-retries=0', '--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error']

type Npm = Program & { leading: string[] }

export interface Installation {
  version: string
  toolCache: string
  env: Environment
  finished: AbortSignal
  log(line: string): void
  /** A version that the tool cache lacks goes here, as does npm's download, for the caller to delete. */
  scratch?: string
}

/** Returns the executable. npm does the download, so that the runner's registry, proxy and certificates apply. */
export async function installCli(installation: Installation): Promise<string> {
  const { version: wanted, toolCache, scratch, log } = installation
  const { name, executable } = ownPackage()
  const inside = (folder: string, version: string): string =>
    path.join(folder, path.posix.basename(name), version, executable)
  const installed = (version: string): string => inside(scratch ?? toolCache, version)
  const exact = /^v?(\d.*)$/i.exec(wanted)?.[1]
  if (exact && existsSync(inside(toolCache, exact))) return inside(toolCache, exact)

  return withNpm(installation, async (npm) => {
    const version = exact ?? (await resolveTag(npm, wanted.toLowerCase()))
    if (existsSync(installed(version))) return installed(version)
    log(`Installing Claude Code ${version} (about 300 MB) into ${path.dirname(installed(version))}`)
    await runNpm(npm, wanted, [
      'install',
      // npm refuses a build for another processor than its own Node's.
      '--force',
      '--ignore-scripts',
      '--no-save',
      '--no-package-lock',
      `${name}@${version}`,
    ])
    const unpacked = path.join(npm.cwd, 'node_modules', name)
    if (!existsSync(path.join(unpacked, executable)))
      throw failure(wanted, `${code(name)} holds no ${code(executable)}`)
    publish(unpacked, installed(version))
    return installed(version)
  })
}

/** Those that have a build for this machine. */
export function publishedVersions(installation: Installation): Promise<string[]> {
  return withNpm(installation, async (npm) => {
    const answer = await runNpm(npm, installation.version, ['view', '--json', ownPackage().name, 'versions'])
    return [parseOrUndefined(answer)].flat(2).filter((version) => typeof version === 'string')
  })
}

function ownPackage(): ReturnType<typeof cliPackageFor> {
  return cliPackageFor({
    os: process.platform,
    arch: machineArchitecture(process.platform, process.arch),
    isMusl: isNonGlibcLinuxSync(),
  })
}

/** A folder of its own keeps the checkout's .npmrc out, and renaming from it shows other jobs all or nothing. */
async function withNpm<T>(
  { toolCache, scratch, env, finished, log }: Installation,
  work: (npm: Npm) => Promise<T>,
): Promise<T> {
  const [executable, ...leading] = npmCommand(process.env.PATH ?? '', process.execPath)
  const versions = path.join(scratch ?? toolCache, path.posix.basename(ownPackage().name))
  mkdirSync(versions, { recursive: true })
  const cwd = mkdtempSync(path.join(versions, '.staging-'))
  try {
    writeFileSync(path.join(cwd, 'package.json'), '{}')
    const cache = scratch && { npm_config_cache: path.join(scratch, 'npm-cache') }
    return await work({
      executable,
      leading,
      cwd,
      finished,
      env: { ...env, npm_config_local_prefix: undefined, ...cache },
    })
  } finally {
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) =>
      log(`The install's scratch folder was not removed: ${reasonOf(error)}`),
    )
  }
}

async function resolveTag(npm: Npm, tag: string): Promise<string> {
  const answer = await runNpm(npm, tag, ['view', '--json', `@anthropic-ai/claude-code@${tag}`, 'version'])
  const version = [parseOrUndefined(answer)].flat().at(-1)
  if (typeof version === 'string' && /^\d[\w.-]*$/.test(version)) return version
  throw failure(tag, 'the registry has no such tag')
}

async function runNpm(npm: Npm, wanted: string, args: string[], waits = RETRY_WAITS_MS): Promise<string> {
  const { isOk, stdout, complaint } = await runCommand(npm, [...npm.leading, ...args, ...NPM_FLAGS])
  if (isOk) return stdout
  const [wait, ...later] = waits
  if (wait === undefined || npm.finished?.aborted || WILL_NOT_PASS.test(complaint)) {
    throw failure(
      wanted,
      complaint
        .replace(/^npm (error|ERR!) ?/gm, '')
        .split('\n')
        .slice(0, 4)
        .join('\n'),
    )
  }
  await sleep(wait)
  return runNpm(npm, wanted, args, later)
}

function publish(unpacked: string, executable: string): void {
  const folder = path.dirname(executable)
  if (existsSync(executable)) return
  // A folder without its executable was damaged by a clean-up.
  if (existsSync(folder) && !existsSync(executable)) rmSync(folder, { recursive: true, force: true })
  try {
    renameSync(unpacked, folder)
  } catch (error) {
    // Another job was faster, which is as good.
    if (!existsSync(executable)) throw error
  }
}

function failure(version: string, cause: string): SetupError {
  return new SetupError('install', {
    title: `Claude Code ${code(version)} could not be installed`,
    cause,
    fix: 'Check `claude_version` and that npm can reach its registry, or set `path_to_claude_code_executable`.',
  })
}
