// A hook's event does not say which hook it was. The debug file and the checkout narrow that down.
import type { Place } from '../../primitives/finding.js'
import type { DeclaredHook } from '../../project/hooks.js'
import { wildcardMatches } from '../../project/permission-rule.js'
import type { HookFailure } from '../../transcript/stream/event.js'
import type { Run } from '../../transcript/stream/run.js'
import type { LoadFacts } from './load.js'

export interface StartFailure {
  failure: HookFailure
  plugin?: string
  /** It belongs to a plugin that the check found by itself. */
  isShipped: boolean
  at?: Place
  /** Where it can be only one. */
  hook?: DeclaredHook
  /** The scripts that its command runs, where the hook is known. */
  scripts: string[]
}

export function startFailuresOf({
  run,
  repo,
  failedStartHooks = [],
}: { run: Run } & Partial<LoadFacts>): StartFailure[] {
  const declared = (repo?.componentSets ?? []).flatMap(({ plugin, hooks, scripts }) =>
    hooks.flatMap((hook) => (hook.event === 'SessionStart' ? { hook, plugin, scripts } : [])),
  )
  const logged = [...failedStartHooks]
  const failures = run.hookFailures.filter(({ event }) => event === 'SessionStart')
  return failures.map((failure) => {
    // The debug file lists them in the same order.
    const index = logged.findIndex(({ exitCode }) => failure.timedOut || exitCode === failure.exitCode)
    const [log] = index === -1 ? [] : logged.splice(index, 1)
    const owned = declared.filter(({ plugin }) => !log || plugin?.name === log.plugin)
    const named = owned.filter(({ hook }) => mentions(log?.command ?? failure.output, hook.command))
    const candidates = named.length > 0 ? named : owned
    const isShipped = log
      ? run.foundPlugins?.includes(log.plugin ?? '')
      : repo
        ? candidates.length > 0 && candidates.every(({ plugin }) => plugin?.isFound)
        : run.foundPlugins?.length
    const at = soleOf(candidates.map(({ hook }) => hook.placeOf('command')))
    return {
      failure,
      plugin: log?.plugin ?? (candidates.length === 1 ? candidates[0]?.plugin?.name : undefined),
      isShipped: Boolean(isShipped),
      at,
      hook: candidates.length === 1 ? candidates[0]?.hook : undefined,
      scripts: candidates
        .flatMap(({ scripts }) => scripts)
        .flatMap((each) => (at?.line && each.at?.line === at.line ? each.script : [])),
    }
  })
}

/** Variables are expanded in the text, so a command that has one is known by its file names. */
function mentions(text = '', command = ''): boolean {
  return (command.match(/[\w-]+\.\w+|^[^$]+$/g) ?? []).some((part) => text.includes(part))
}

function soleOf(places: (Place | undefined)[]): Place | undefined {
  if (places.length === 1) return places[0]
  const files = new Set(places.map((place) => place?.file))
  const [file] = files
  return file && files.size === 1 ? { file } : undefined
}

/** Whether a command in the debug file is this hook's, with or without its variables filled in. */
export function isCommandOf({ command = '', args = [] }: DeclaredHook, logged: string): boolean {
  const pattern = [command, ...args].join(' ').replace(/\$\{[^}]*\}/g, '*')
  return wildcardMatches(pattern, logged)
}
