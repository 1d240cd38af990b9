import { entriesOf, isObject } from '../base/json.js'
import type { Section } from './json-file.js'
import type { DeclaredCommand } from './scripts.js'

export interface DeclaredHook extends DeclaredCommand {
  event: string
}

/** The command hooks of a section that maps events to matchers, or has such a map under `hooks`. */
export function hooksIn({ document, path, value }: Section): DeclaredHook[] {
  if (isObject(value) && isObject(value.hooks))
    return hooksIn({ document, path: [...path, 'hooks'], value: value.hooks })
  return entriesOf(value).flatMap(([event, matchers]) =>
    objectsIn(matchers).flatMap(([group, matcher]) =>
      objectsIn(matcher.hooks).flatMap(([index, { command, args, shell }]) => {
        if (typeof command !== 'string' || shell === 'powershell') return []
        return {
          event,
          owner: `${event} hook`,
          command,
          args: Array.isArray(args) ? args.map(String) : undefined,
          place: () => document.placeOf([...path, event, group, 'hooks', index, 'command']),
        }
      }),
    ),
  )
}

function objectsIn(list: unknown): [number, Record<string, unknown>][] {
  return Array.isArray(list) ? [...list.entries()].filter(([, item]) => isObject(item)) : []
}
