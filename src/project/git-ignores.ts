// What git ignores, and an install or a build may therefore bring.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { isInside } from './folders.js'
import { gitRootOf } from './git-root.js'
import { isFile } from './json-file.js'

/** A folder's path ends in a separator. */
type IsIgnored = (file: string) => boolean

/**
 * Git is asked once about all that exists, since only it knows what was committed in spite of a pattern. The patterns
 * answer for a path that does not exist, and for a checkout that came as an archive.
 */
export function gitIgnores(workspace: string, directory: string): IsIgnored {
  const repository = gitRootOf(directory)
  // A repository around the workspace that ignores all of it, as one of dotfiles does, says nothing of what it holds.
  const isOwn =
    repository && (isInside(workspace, repository) || !byPatterns(repository)(workspace + path.sep))
  const root = isOwn ? repository : workspace
  const matches = byPatterns(root)
  let asked: { listed?: Set<string> } | undefined
  return (file) => {
    const whole = path.resolve(file)
    if (whole === root || !isInside(root, whole)) return false
    const { listed } = isOwn && existsSync(whole) ? (asked ??= { listed: listIgnored(root) }) : {}
    return listed ? pathsDownTo(root, whole).some((each) => listed.has(each)) : matches(file)
  }
}

/** Undefined where git gives no answer. Of an ignored folder, only the folder is listed. */
function listIgnored(root: string): Set<string> | undefined {
  const { PATH, HOME, XDG_CONFIG_HOME } = process.env
  const list = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']
  // A named git folder is read even if another user owns it, as in a container.
  const { status, stdout } = spawnSync('git', ['--git-dir=.git', '-c', 'core.fsmonitor=false', ...list], {
    cwd: root,
    env: { PATH, HOME, XDG_CONFIG_HOME },
    encoding: 'utf8',
    maxBuffer: 1e8,
    timeout: 30_000,
  })
  return status === 0 ? new Set(stdout.split('\0').map((name) => path.resolve(root, name))) : undefined
}

/** As in git, the nearest file with a matching pattern decides, and nothing is taken back inside an ignored folder. */
function byPatterns(root: string): IsIgnored {
  const patterns = new Map<string, Ignore>()
  return (file) => {
    const paths = pathsDownTo(root, path.resolve(file))
    const folders: string[] = []
    return paths.some((each, index) => {
      const folder = path.dirname(each)
      const names = folder === root ? ['.git/info/exclude', '.gitignore'] : ['.gitignore']
      if (!patterns.has(folder)) patterns.set(folder, readPatterns(folder, names))
      folders.unshift(folder)
      const ending = index < paths.length - 1 || file.endsWith(path.sep) ? '/' : ''
      const verdicts = folders.map((from) =>
        patterns.get(from)?.test(path.relative(from, each).replaceAll(path.sep, '/') + ending),
      )
      return verdicts.find((verdict) => verdict?.ignored || verdict?.unignored)?.ignored
    })
  }
}

function readPatterns(folder: string, names: string[]): Ignore {
  const files = names.map((name) => path.join(folder, name)).filter(isFile)
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(
    files.map((file) => new TextDecoder().decode(readFileSync(file))).join('\n'),
  )
}

/** Each folder below `root` on the way to `file`, and then the file. */
function pathsDownTo(root: string, file: string): string[] {
  const paths: string[] = []
  for (let each = file; each.length > root.length; each = path.dirname(each)) paths.unshift(each)
  return paths
}
