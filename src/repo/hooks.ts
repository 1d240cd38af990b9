import type { Place } from '../base/finding.js'
import { entriesOf, isObject, type JsonObject } from '../base/json.js'
import type { JsonDocument, Section } from './json-file.js'
import type { PromptFile } from './prompt-files.js'
import type { DeclaredCommand } from './scripts.js'

export interface DeclaredHook {
  event: string
  matcher?: string
  /** Its `if`. */
  condition?: string
  /** Absent for a hook that runs no shell command. */
  command?: string
  /** Present in exec form, which no shell reads. */
  args?: string[]
  placeOf(field: 'matcher' | 'if' | 'command'): Place | undefined
}

type Source = Omit<Section, 'document'> & { document: Pick<JsonDocument, 'placeOf'> }

/** The hooks of a section that maps events to matchers, or has such a map under `hooks`. */
export function hooksIn({ document, path, value }: Source): DeclaredHook[] {
  if (isObject(value) && isObject(value.hooks))
    return hooksIn({ document, path: [...path, 'hooks'], value: value.hooks })
  // Events start with a capital, which keeps out a misspelt `hooks` key and other settings.
  const events = entriesOf(value).filter(([event]) => /^[A-Z]/.test(event))
  return events.flatMap(([event, groups]) =>
    objectsIn(groups).flatMap(([group, { matcher, hooks }]) =>
      objectsIn(hooks).map(([index, hook]): DeclaredHook => ({
        event,
        matcher: textOrNothing(matcher),
        condition: textOrNothing(hook.if),
        command: hook.shell === 'powershell' ? undefined : textOrNothing(hook.command),
        args: Array.isArray(hook.args) ? hook.args.map(String) : undefined,
        placeOf: (field) =>
          document.placeOf([...path, event, group, ...(field === 'matcher' ? [] : ['hooks', index]), field]),
      })),
    ),
  )
}

export function hooksInFrontmatter({ file, frontmatter }: PromptFile): DeclaredHook[] {
  if (!frontmatter.has('hooks')) return []
  const document = { placeOf: () => ({ file, line: frontmatter.lineOf('hooks') }) }
  return hooksIn({ document, path: [], value: frontmatter.valueOf('hooks') })
}

export function commandsOf(hooks: DeclaredHook[]): DeclaredCommand[] {
  return hooks.flatMap(({ event, command, args, placeOf }) =>
    command === undefined
      ? []
      : { runner: { kind: 'hook', name: event }, command, args, place: () => placeOf('command') },
  )
}

function textOrNothing(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

function objectsIn(list: unknown): [number, JsonObject][] {
  return Array.isArray(list) ? [...list.entries()].filter(([, item]) => isObject(item)) : []
}
