import type { Finding } from '../../base/finding.js'
import { code } from '../../base/phrases.js'
import type { Owner } from '../../repo/owner.js'
import type { UnreadyScript } from '../../repo/scripts.js'

// prettier-ignore
const STATES: Record<UnreadyScript['state'], [state: string, fix: string]> = {
  missing: ['does not exist', 'Commit the script, or correct its path. A guard hook that cannot run lets the tool through.'],
  'not-executable': ['is not executable', 'Run `git update-index --chmod=+x` on it, or name its interpreter in the command.'],
  crlf: ['has Windows line ends, so its `#!` line names no program', 'Save the script with LF line ends.'],
  'single-quoted': ['is in single quotes, where the shell does not expand its variable', 'Use double quotes.'],
  unrooted: ['is looked for in the user’s project, and not in the plugin', 'Start the path with `${CLAUDE_PLUGIN_ROOT}/`.'],
  'plugin-variable': ['starts at `CLAUDE_PLUGIN_ROOT`, a variable that only plugins have', 'Start the path with `"$CLAUDE_PROJECT_DIR"/`.'],
  'not-on-machine': ['is not on this machine', 'Install it in an earlier step, or correct the command. A guard hook that cannot run lets the tool through.'],
}

export function certainlyCannotRun({ state, mayBeMade }: UnreadyScript): boolean {
  return !mayBeMade && state !== 'single-quoted' && state !== 'not-on-machine'
}

export function scriptFinding(
  { plugin }: Owner,
  { runner, script, state, mayBeMade, at }: UnreadyScript,
): Finding {
  const [what, fix] = STATES[state]
  const who = runner.kind === 'hook' ? `${runner.name} hook` : `${runner.kind} ${code(runner.name)}`
  return {
    subject: script,
    title: `${plugin ? `Plugin ${code(plugin.name)}` : 'A hook'} has a script that cannot run`,
    cause: `the ${who} runs ${code(script)}, which ${what}`,
    fix:
      mayBeMade && state === 'missing'
        ? 'If an install or a build brings it, run that before this step. If not, correct its path.'
        : fix,
    at,
  }
}

/** The project's start hooks have just run, and their own failure says more. */
export function isReportedByItsRun({ plugin }: Owner, { runner }: UnreadyScript): boolean {
  return !plugin && runner.name === 'SessionStart'
}
