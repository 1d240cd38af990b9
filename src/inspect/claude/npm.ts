import { existsSync } from 'node:fs'
import path from 'node:path'
import { SetupError } from '../../primitives/errors.js'

/** The runner keeps its Node in `externals`, which a job's container sees as `/__e`. */
const RUNNERS_NODE = /^.*[\\/](externals|__e)[\\/]node[^\\/]+/

/** The command that starts npm. A job's image may have none, but the runner's own Node comes with one. */
export function npmCommand(searchPath: string, node: string): [string, ...string[]] {
  if (searchPath.split(path.delimiter).some((folder) => existsSync(path.join(folder, 'npm')))) return ['npm']
  const [root] = RUNNERS_NODE.exec(node) ?? []
  const script = root && path.join(root, 'lib/node_modules/npm/bin/npm-cli.js')
  // Its launcher would look for `node` on the PATH.
  if (script && existsSync(script)) return [node, script]
  throw new SetupError('install', {
    title: 'Claude Code cannot be installed without npm',
    cause: 'there is no `npm` on the `PATH`',
    fix: 'Add `actions/setup-node` before this step, or install npm in the image. Or set `path_to_claude_code_executable`.',
  })
}
