import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { describeChange, editText, type Repair } from '../../../primitives/repair.js'
import type { ComponentSet } from '../../../project/component-set.js'
import type { UnreadyScript } from '../../../project/scripts.js'
import { anchoring } from './anchoring.js'
import { changeFields } from './edits.js'

const UNEXPANDED: [string, string] = [
  'starts at a variable that the shell does not expand in single quotes or after a backslash',
  'Put the path in double quotes, with no backslash before the `$`.',
]

// prettier-ignore
const STATES: Record<UnreadyScript['state'], [state: string, fix: string]> = {
  missing: ['does not exist', 'Commit the script, or correct its path. A guard hook that cannot run lets the tool through.'],
  'not-executable': ['is not executable', 'Run `chmod +x` on it and commit that (on Windows, `git update-index --chmod=+x`), or name its interpreter in the command.'],
  crlf: ['has Windows line ends, so its `#!` line names no program', 'Save the script with LF line ends.'],
  unexpanded: UNEXPANDED,
  'unexpanded-placeholder': UNEXPANDED,
  unrooted: ['is looked for in the user’s project, and not in the plugin', 'Start the path with `${CLAUDE_PLUGIN_ROOT}/`.'],
  'plugin-variable': ['starts at `CLAUDE_PLUGIN_ROOT`, a variable that only plugins have', 'Start the path with `"$CLAUDE_PROJECT_DIR"/`.'],
  'outside-plugin': ['lies outside the plugin, and so is left behind when the plugin is installed', 'Move the script into the plugin’s folder.'],
  'not-on-machine': ['is not on this machine', 'Install it in an earlier step, or correct the command. A guard hook that cannot run lets the tool through.'],
}

export function certainlyCannotRun({ state, mayBeMade }: UnreadyScript): boolean {
  return !mayBeMade && !['unexpanded-placeholder', 'outside-plugin', 'not-on-machine'].includes(state)
}

export function scriptFinding(components: ComponentSet, unready: UnreadyScript): Finding {
  const { plugin } = components
  const { runner, script, state, mayBeMade, at } = unready
  const [what, fix] = STATES[state]
  const who = runner.kind === 'hook' ? `${runner.name} hook` : `${runner.kind} ${code(runner.name)}`
  return {
    subject: script,
    detail: `${plugin?.name ?? ''} ${state}`.trim(),
    title: `${plugin ? `Plugin ${code(plugin.name)}` : 'A hook'} has a script that ${certainlyCannotRun(unready) ? 'cannot' : 'may not'} run`,
    cause: `the ${who} runs ${code(script)}, which ${what}`,
    fix:
      mayBeMade && state === 'missing'
        ? 'If an install or a build brings it, run that before this step. If not, correct its path.'
        : fix,
    at,
    repair: repairOf(components, unready),
  }
}

function repairOf(
  { hooks }: ComponentSet,
  { entry, file, script, state, mayBeMade }: UnreadyScript,
): Repair | undefined {
  if (!file || mayBeMade) return undefined
  if (state === 'not-executable') return { kind: 'run-bit', file }
  if (state === 'crlf')
    return editText(file, 'Changed its line ends to LF', (text) => ({
      start: 0,
      end: text.length,
      text: text.replaceAll('\r\n', '\n'),
      isVerbatim: true,
    }))
  const hook = hooks.find((each) => each.entry === entry)
  if (!hook?.command) return undefined
  if (state === 'unrooted') return anchoring(hook, script, 'CLAUDE_PLUGIN_ROOT')
  if (!state.startsWith('unexpanded')) return undefined
  const command = hook.command
    .replace(/'(\$\{?CLAUDE_[^'"$`\\]*)'/g, '"$1"')
    .replace(/\\(?=\$\{?CLAUDE_)/g, '')
  return changeFields(hook, describeChange(hook.command, command), { command })
}

/** The project's start hooks have just run, so `hooks/start-failed` reports them, with their output. */
export function isReportedByItsRun({ plugin }: ComponentSet, { runner }: UnreadyScript): boolean {
  return !plugin && runner.name === 'SessionStart'
}
