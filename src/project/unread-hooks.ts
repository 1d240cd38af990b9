import { hooksAnywhere, type WrittenHook } from './hooks.js'
import { readJsonFile } from './json-file.js'
import type { PluginFolder } from './plugin.js'

const MISPLACED_FILES = ['hooks.json', '.claude-plugin/hooks.json', '.claude-plugin/hooks/hooks.json']

/** The hooks that a repair would bring to life: those in a misplaced file, or under an event in the wrong case. */
export function unreadHooksOf(plugin: PluginFolder): WrittenHook[] {
  const documents = MISPLACED_FILES.flatMap((name) => readJsonFile(plugin.file(name)) ?? [])
  return [
    ...documents.flatMap((document) => hooksAnywhere({ document, path: [], value: document.value })),
    ...plugin
      .hooks()
      .flatMap(hooksAnywhere)
      .filter(({ event, path }) => !path.includes(event)),
  ]
}
