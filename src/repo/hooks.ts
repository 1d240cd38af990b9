import type { Place } from '../base/finding.js'
import { entriesOf, isObject, type JsonObject } from '../base/json.js'
import { JsonDocument, type JsonPath, type Section } from './json-file.js'
import type { PromptFile } from './prompt-files.js'
import type { DeclaredCommand } from './scripts.js'

export interface DeclaredHook {
  event: string
  /** `command`, `http`, `mcp_tool`, `prompt` or `agent`. */
  type?: string
  /** The whole hook, as written. */
  entry: JsonObject
  matcher?: string
  /** Its `if`. */
  condition?: string
  /** Absent for a hook that runs no shell command. */
  command?: string
  /** Present in exec form, which no shell reads. */
  args?: string[]
  /** The absolute paths of the files in the checkout that its command may run, present or not. */
  files: string[]
  /** Absent in frontmatter. `path` leads to the hook. */
  json?: { document: JsonDocument; path: JsonPath }
  /** `matcher` is the group's; any other field is the hook's own. */
  placeOf(field: string): Place | undefined
}

/** A hook before it is known where its paths start. */
export type WrittenHook = Omit<DeclaredHook, 'files'>

type Source = Omit<Section, 'document'> & { document: Pick<JsonDocument, 'placeOf'> }

/** The hooks of a section that maps events to matchers, or has such a map under `hooks`. */
export function hooksIn({ document, path, value }: Source): WrittenHook[] {
  if (isObject(value) && isObject(value.hooks))
    return hooksIn({ document, path: [...path, 'hooks'], value: value.hooks })
  // Events start with a capital, which keeps out a misspelt `hooks` key and other settings.
  const events = entriesOf(value).filter(([event]) => /^[A-Z]/.test(event))
  return events.flatMap(([event, groups]) =>
    objectsIn(groups).flatMap(([group, { matcher, hooks }]) =>
      objectsIn(hooks).map(([index, hook]): WrittenHook => ({
        event,
        type: textOrNothing(hook.type),
        entry: hook,
        json:
          document instanceof JsonDocument
            ? { document, path: [...path, event, group, 'hooks', index] }
            : undefined,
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

export function hooksInFrontmatter({ file, frontmatter }: PromptFile): WrittenHook[] {
  if (!frontmatter.has('hooks')) return []
  const document = { placeOf: () => ({ file, line: frontmatter.lineOf('hooks') }) }
  return hooksIn({ document, path: [], value: frontmatter.valueOf('hooks') })
}

export function commandsOf(hooks: WrittenHook[]): DeclaredCommand[] {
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
