import type { Mistake } from '../../../primitives/finding.js'
import { entriesOf } from '../../../primitives/json.js'
import { code } from '../../../primitives/phrases.js'
import { settingsSourceOf, type SettingsSource } from '../../../project/settings-files.js'
import {
  classOfSetting,
  isIgnoredInProject,
  MODES_NOT_FOR_PROJECTS,
  needsManagedSettings,
} from '../../../project/settings-keys.js'
import { defineRule } from '../rule.js'

export const notForProjects = defineRule({
  id: 'settings/not-for-projects',
  level: 'broken',
  doc: 'A project’s settings hold a key that the CLI takes only from managed settings or the user’s own, such as `allowManagedHooksOnly`. A limit that has no effect fails. Any other key only warns, as does a `defaultMode` of `bypassPermissions` or `auto`.',
  needs: ['settings'],
  *check({ settings: { files, dropped } }) {
    for (const { document } of files) {
      // A project's file that the input `settings` also names is listed twice, and has the rights of that input.
      const isInput = files.some(
        (other) => other.document !== document && other.document.file === document.file,
      )
      const source = isInput ? undefined : settingsSourceOf(document.file ?? '')
      for (const [steps, value] of settingsIn(document.value, [])) {
        const subject = steps.join('.')
        const mistake = !dropped.some(({ key }) => key === subject) && mistakeIn(steps, value, source)
        if (mistake)
          yield {
            subject,
            title: `The setting ${code(subject)} has no effect`,
            ...mistake,
            at: document.placeOf(steps),
          }
      }
    }
  },
})

function settingsIn(section: unknown, steps: string[]): [steps: string[], value: unknown][] {
  return entriesOf(section).flatMap(([key, value]) =>
    classOfSetting([...steps, key]) === 'section'
      ? settingsIn(value, [...steps, key])
      : [[[...steps, key], value]],
  )
}

/** Without a `source`, the settings come from the input. */
function mistakeIn(steps: string[], value: unknown, source: SettingsSource | undefined): Mistake | undefined {
  const key = steps.join('.')
  if (source && key === 'permissions.defaultMode' && MODES_NOT_FOR_PROJECTS.includes(String(value)))
    return {
      cause: `a project cannot choose ${code(String(value))}, so Claude Code starts in the mode \`default\``,
      fix: `Remove it. For a run that needs that mode, put ${code(`--permission-mode ${String(value)}`)} in \`claude_args\`.`,
      level: 'warn',
    }
  const kind = classOfSetting(steps)
  const isSet = value !== false && (kind === 'allow list' || String(value) !== '')
  if (!isSet || !(source ? isIgnoredInProject(key, source) : needsManagedSettings(key))) return undefined
  const level = kind === 'limits' || kind === 'allow list' ? undefined : 'warn'
  return needsManagedSettings(key)
    ? {
        cause: 'Claude Code reads it only from managed settings',
        fix: 'Remove it, and ask an administrator to set it in `managed-settings.json`.',
        level,
      }
    : {
        cause: 'Claude Code does not take it from a project',
        fix: 'Move it to `~/.claude/settings.json`, and for CI to the input `settings`.',
        level,
      }
}
