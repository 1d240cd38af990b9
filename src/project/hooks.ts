import type { Place } from '../primitives/finding.js'
import { entriesOf, isObject, type JsonObject } from '../primitives/json.js'
import type { JsonDocument, JsonPath, Section } from './json-file.js'
import { parseMatcher, type Matcher } from './matcher.js'
import type { PromptFile } from './prompt-files.js'
import type { DeclaredCommand } from './scripts.js'

export interface DeclaredHook {
  event: string
  /** `command`, `http`, `mcp_tool`, `prompt` or `agent`. */
  type?: string
  /** The whole hook, as written. */
  entry: JsonObject
  matcher?: string
  /** The matcher, as the CLI reads it. */
  watches: Matcher

  /** An `if` beside the matcher, where the CLI does not read one. */
  groupCondition?: string
  /** Its `if`. */
  condition?: string
  /** Absent for a hook that runs no shell command. */
  command?: string
  /** Present in exec form, which no shell reads. */
  args?: string[]
  /** The files in the checkout that its command may run, present or not, with what they hold. */
  scripts: HookScript[]
  /** The JSON or Markdown file that declares it. Inline settings have none. */
  file?: string
  /** Where it stands in that JSON, or in the frontmatter. */
  path: JsonPath
  /** `matcher` is the group's; any other field is the hook's own. */
  placeOf(field: string): Place | undefined
}

export interface HookScript {
  file: string
  /** Its text without comments. Absent where it is missing, or no text. */
  code?: string
  exists: boolean
  /** Set where the command names it by a relative path, which breaks after a `cd`. */
  relativePath?: string
}

/** A hook whose paths are not yet resolved to files. */
export type WrittenHook = Omit<DeclaredHook, 'scripts'>

type Source = Omit<Section, 'document'> & { document: Pick<JsonDocument, 'placeOf'> & { file?: string } }

/** The hooks of a section that maps events to matchers, or has such a map under `hooks`. */
export function hooksIn({ document, path, value }: Source): WrittenHook[] {
  if (isObject(value) && isObject(value.hooks))
    return hooksIn({ document, path: [...path, 'hooks'], value: value.hooks })
  // Events start with a capital, which keeps out a misspelt `hooks` key and other settings.
  return hooksOfEvents(
    document,
    path,
    entriesOf(value).filter(([event]) => /^[A-Z]/.test(event)),
  )
}

export function hooksOfSettings(document: JsonDocument): WrittenHook[] {
  return hooksIn({ document, path: ['hooks'], value: isObject(document.value) && document.value.hooks })
}

function hooksOfEvents(
  document: Source['document'],
  path: JsonPath,
  events: [string, unknown][],
): WrittenHook[] {
  return events.flatMap(([event, groups]) =>
    objectsIn(groups).flatMap(([group, { matcher, hooks, if: groupCondition }]) =>
      objectsIn(hooks).map(([index, hook]): WrittenHook => ({
        event,
        type: textOrNothing(hook.type),
        entry: hook,
        file: document.file,
        path: [...path, event, group, 'hooks', index],
        matcher: textOrNothing(matcher),
        watches: parseMatcher(textOrNothing(matcher)),
        groupCondition: textOrNothing(groupCondition),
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
  const document = { file, placeOf: () => ({ file, line: frontmatter.lineOf('hooks') }) }
  return hooksIn({ document, path: ['hooks'], value: frontmatter.valueOf('hooks') })
}

export function commandsOf(hooks: WrittenHook[]): DeclaredCommand[] {
  return hooks.flatMap(({ event, entry, command, args, placeOf }) =>
    command === undefined
      ? []
      : { runner: { kind: 'hook', name: event }, entry, command, args, place: () => placeOf('command') },
  )
}

function textOrNothing(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

function objectsIn(list: unknown): [number, JsonObject][] {
  return Array.isArray(list) ? [...list.entries()].filter(([, item]) => isObject(item)) : []
}
