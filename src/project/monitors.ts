// The CLI never starts monitors under `-p`, so only reading them shows what they would do.
import { isObject } from '../primitives/json.js'
import type { Section } from './json-file.js'
import type { DeclaredCommand } from './scripts.js'

export function commandsOfMonitors({ document, path, value }: Section): DeclaredCommand[] {
  return (Array.isArray(value) ? value : []).flatMap((monitor: unknown, index) => {
    if (!isObject(monitor) || typeof monitor.command !== 'string') return []
    const runner = { kind: 'monitor', name: String(monitor.name ?? index + 1) } as const
    return { runner, command: monitor.command, place: () => document.placeOf([...path, index, 'command']) }
  })
}
