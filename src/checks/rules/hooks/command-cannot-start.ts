import type { Mistake } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { shellHabitIn, type ShellHabit } from '../../../project/exec-form.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import { syntaxOf } from '../../../project/shell.js'
import { defineRulePair } from '../rule-pair.js'
import { changeFields } from './edits.js'
import { nameOf } from './naming.js'

const HABITS: Record<ShellHabit, string> = {
  'command-line': 'the whole of `command` is read as the name of one program',
  variable: 'only `${CLAUDE_PROJECT_DIR}` and `${CLAUDE_PLUGIN_ROOT}`, spelled exactly so, are filled in',
  quotes: 'quotes become part of the path',
  tilde: 'nothing expands the home folder',
}

export const commandCannotStart = defineRulePair({
  name: 'command-cannot-start',
  projectGate: 'hooks',
  level: 'broken',
  hasRepair: true,
  doc: 'A hook’s command cannot start as it is written, so a guard lets the call through. With `args` no shell reads it, so `"command": "node guard.js"` names no program. Without `args`, a plugin’s `${user_config.*}` is refused. Syntax that only bash knows, such as `[[`, warns: the shell is `sh`, which is bash on some machines only.',
  needs: [],
  *check({ hooks, plugin }) {
    for (const hook of hooks) {
      const { command, args, event } = hook
      if (command === undefined) continue
      const mistake = args
        ? inExecForm(hook, command, args)
        : ((plugin && optionIn(command)) ?? bashSyntaxIn(command))
      if (!mistake) continue
      yield {
        subject: nameOf(hook),
        detail: event,
        title: `A ${event} hook’s command ${mistake.level ? 'needs bash' : 'cannot start'}`,
        ...mistake,
        at: hook.placeOf('command'),
      }
    }
  },
})

function inExecForm(hook: DeclaredHook, command: string, args: string[]): Mistake | undefined {
  const habit = shellHabitIn(command, args)
  if (!habit) return undefined
  const cause = `with \`args\` no shell reads it, so ${HABITS[habit]}`
  const [program, ...rest] = wordsOf(command) ?? []
  const correction = { command: program, args: [...rest, ...args].map(withPlainRoot) }
  if (!program || habit === 'tilde')
    return { cause, fix: 'Remove `args`, and put the whole command line in `command`.' }
  const written = `"command": ${JSON.stringify(withPlainRoot(program))}, "args": ${JSON.stringify(correction.args)}`
  return {
    cause,
    fix: `Write ${code(written)}.`,
    repair: changeFields(hook, `Wrote the hook as ${code(written)}`, {
      ...correction,
      command: withPlainRoot(program),
    }),
  }
}

/** The words of a command line, unless it needs a shell for more than splitting them. */
function wordsOf(line: string): string[] | undefined {
  const rest = line.replace(/\$\{?CLAUDE_(PROJECT_DIR|PLUGIN_ROOT)(:?-[.\w/]*)?\}?/g, 'root')
  if (/[$`|&;<>()*?~#\\\n]|^\s*\w+=/.test(rest)) return undefined
  const command = syntaxOf(line).find((node) => node.type === 'Command')
  return (
    command?.name &&
    [command.name, ...command.args].map((word) => (word.type === 'Word' ? word.value : word.text))
  )
}

function withPlainRoot(word: string): string {
  const root =
    /^["']?\$(?:\{(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT))(?::?-[^}]*)?\}|(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT))\b)(.*)$/
  const [, braced, bare, rest = ''] = root.exec(word) ?? []
  return (braced ?? bare) ? `\${${braced ?? bare}}${rest.replace(/["']/g, '')}` : word
}

function optionIn(command: string): Mistake | undefined {
  const [reference, key] = /\$\{user_config\.([^}]+)\}/.exec(command) ?? []
  if (!reference || !key) return undefined
  return {
    cause: `Claude Code does not put ${code(reference)} into a command that a shell reads`,
    fix: `Read ${code(`"$CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, '_').toUpperCase()}"`)}, or pass the option in \`args\`.`,
  }
}

function bashSyntaxIn(command: string): Mistake | undefined {
  const [syntax] = syntaxOf(command).flatMap((node) => {
    if (node.type === 'TestCommand') return '[['
    if (node.type === 'HereString') return '<<<'
    return node.type === 'Command' && node.name?.value === 'source' ? 'source' : []
  })
  if (!syntax) return undefined
  return {
    level: 'warn',
    cause: `hooks are run by \`sh\`, which on Debian and Ubuntu does not know ${code(syntax)}`,
    fix: 'Move the command into a script that starts with `#!/usr/bin/env bash`.',
  }
}
