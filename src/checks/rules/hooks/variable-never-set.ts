import { entriesOf } from '../../../primitives/json.js'
import { code } from '../../../primitives/phrases.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import { codeOf, isWhollyRead } from '../../facts/hook-intent.js'
import { defineRulePair } from '../rule-pair.js'
import { nameOf } from './naming.js'

/** Names under which people expect a hook's input. The short ones count only in the command, where nothing else sets them. */
const INPUT =
  /^((CLAUDE_)?TOOL_(INPUT|NAME|OUTPUT|RESPONSE|RESULT|ARGS|PARAMS)\w*|CLAUDE_(FILE(_PATHS?)?|(BASH_)?COMMAND|(USER_)?PROMPT|HOOK_(INPUT|EVENT\w*)|SESSION_ID|TRANSCRIPT(_PATH)?))$/
const SHORT_INPUT = /^(FILE(_PATHS?)?|COMMAND|INPUT|ARGUMENTS|USER_PROMPT)$/
const FOLDER = /\$\{?(CLAUDE_(PROJECT|PLUGIN|WORKSPACE|WORKING|SKILL)(_ROOT|_PATH|_DIR)?)\}?"?\//g
const REAL_FOLDERS = ['CLAUDE_PROJECT_DIR', 'CLAUDE_PLUGIN_ROOT']
/** The `CLAUDE_` variables that a hook can have. Of the `CLAUDE_CODE_` family, the user may set any. */
const REAL_VARIABLE =
  /^CLAUDE_(CODE_\w+|PLUGIN_(ROOT|DATA|OPTION_\w+)|PROJECT_DIR|CONFIG_DIR|ENV_FILE|EFFORT|PID)$/
const REFERENCE =
  /(?<!\\)\$\{?([A-Z]\w+)|(?:\benv\.|(?:environ|environ\.get|getenv|env|ENV)[[(]["'])([A-Z]\w+)/g
const SHELL_READS_STDIN =
  /\/dev\/stdin|<&0|(^|\$\(|`|[;&] |-c ['"])[ \t]*(timeout \S+ )?(jq\b(?!.*<<<)|cat( -)?[ \t]*([)`|>]|2>|$)|(IFS=\S* )?read\b(?!.*<<<))/m
const PROGRAM_READS_STDIN = /stdin|readFileSync\(0|open\(0|\binput\(\)|fileinput/i

export const variableNeverSet = defineRulePair({
  name: 'variable-never-set',
  projectGate: 'hooks',
  level: 'warn',
  doc: 'A hook reads a variable that Claude Code does not set, such as `$TOOL_INPUT`, `$CLAUDE_FILE_PATHS` or `$CLAUDE_SESSION_ID`. The variable is empty, so a guard lets everything through. A hook gets its input as JSON on stdin, and a script that also reads stdin is not reported.',
  needs: [],
  *check({ hooks, plugin }, { settings }) {
    const given = settings?.files.flatMap(({ kept }) => entriesOf(kept.env).map(([name]) => name)) ?? []
    for (const hook of hooks) {
      const text = codeOf(hook)
      const isUnset = (name: string): boolean =>
        !given.includes(name) &&
        !new RegExp(`(?<![$\\w{.])${name}( ?=(?!=)| in )|\\b(read|--arg) [^\\n$;|]*\\b${name}\\b`).test(text)
      const folder = foldersIn(hook).find(isUnset)
      const name = folder ?? [...inputsIn(hook), ...inventedIn(hook)].find(isUnset)
      if (!name) continue
      // In a skill's own hook, `CLAUDE_PLUGIN_ROOT` is the skill's folder.
      const root =
        (plugin && !/PROJECT|WORK/.test(name)) || name.includes('SKILL')
          ? '${CLAUDE_PLUGIN_ROOT}'
          : '$CLAUDE_PROJECT_DIR'
      yield {
        subject: name,
        detail: `${hook.event} ${nameOf(hook)}`,
        title: `A ${hook.event} hook reads ${code(`$${name}`)}, which is empty`,
        cause:
          name === '1' ? 'its command passes the script no argument' : 'Claude Code sets no such variable',
        fix: folder
          ? `Write ${code(root)}.`
          : `Read the JSON on stdin, as in ${code(`$(jq -r '${fieldFor(name, hook)}')`)}.`,
        at: hook.placeOf('command'),
      }
    }
  },
})

function foldersIn({ command = '' }: DeclaredHook): string[] {
  return [...command.matchAll(FOLDER)]
    .map(([, name = '']) => name)
    .filter((name) => !REAL_FOLDERS.includes(name))
}

/** Any other `CLAUDE_` variable in the command. One that the command tests, or gives a default, is a switch for its users. */
function inventedIn({ command = '' }: DeclaredHook): string[] {
  const names = [...command.matchAll(/(?<!\\)\$\{?(CLAUDE_\w+)/g)].map(([, name = '']) => name)
  const isSwitch = (name: string): boolean =>
    new RegExp(`(-[nz]|\\[|\\btest|\\bcase) +\\\\?"?\\$\\{?${name}\\b|\\{${name}:?[-+=?]`).test(command)
  return names.filter((name) => !REAL_VARIABLE.test(name) && !INPUT.test(name) && !isSwitch(name))
}

function inputsIn(hook: DeclaredHook): string[] {
  const { command = '', args, scripts } = hook
  const namesIn = (text: string): string[] =>
    [...text.matchAll(REFERENCE)].map(([, shell, other]) => shell ?? other ?? '')
  const inCommand = namesIn(codeOf({ ...hook, scripts: [] })).filter(
    (name) => INPUT.test(name) || SHORT_INPUT.test(name),
  )
  const inScripts = scripts.map(({ code: text }) => text).join('\n')
  const named = [...inCommand, ...namesIn(inScripts).filter((name) => INPUT.test(name))]
  // What is piped to a program takes the place of the hook's real input.
  const text = codeOf(hook)
  const piped = named.filter((name) =>
    new RegExp(`(echo|printf \\S+) \\\\?"?\\$\\{?${name}\\}?\\\\?"? *\\|(?!\\|)`).test(text),
  )
  const isFedInstead =
    /^(\w*sh -c ['"])?\s*(echo|printf) /.test(command) && piped.some((name) => inCommand.includes(name))
  if (isFedInstead) return piped
  if (!isWhollyRead(hook) || SHELL_READS_STDIN.test(text)) return []
  if (PROGRAM_READS_STDIN.test(text)) return piped
  const hasNoArguments =
    scripts.length === 1 && (args?.at(-1) ?? command).replace(/["'\s]+$/, '').endsWith(nameOf(hook))
  const readsArgument =
    hasNoArguments &&
    hook.event === 'PreToolUse' &&
    /^(command|cmd|input|tool\w*|file\w*)="?\$\{?1\b(?!:-[^}])/im.test(inScripts)
  return [...named, ...(readsArgument ? ['1'] : [])]
}

function fieldFor(name: string, { event, matcher = '' }: DeclaredHook): string {
  if (name.includes('SESSION')) return '.session_id'
  if (name.includes('TRANSCRIPT')) return '.transcript_path'
  if (name.includes('EVENT')) return '.hook_event_name'
  if (name.includes('NOTIFICATION')) return '.message'
  if (name.includes('CWD')) return '.cwd'
  if (event === 'UserPromptSubmit') return '.prompt'
  if (name.endsWith('TOOL_NAME')) return '.tool_name'
  if (/OUTPUT|RESPONSE|RESULT/.test(name)) return '.tool_response'
  return /file/i.test(name) || /Edit|Write|Read/.test(matcher)
    ? '.tool_input.file_path'
    : '.tool_input.command'
}
