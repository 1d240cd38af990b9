// What the rules about a hook that ran and failed share.
import type { Finding, Place } from '../../base/finding.js'
import { code } from '../../base/phrases.js'
import type { HookFailure } from '../../stream/event.js'
import type { With } from '../rule.js'

export function hookAdvice({ timedOut, exitCode, output = '' }: HookFailure): Pick<Finding, 'cause' | 'fix'> {
  return {
    cause: output.trim() || (exitCode && !timedOut ? `it exited with code ${exitCode}` : undefined),
    fix: timedOut
      ? 'Make it faster, or raise its `timeout` (seconds).'
      : 'Run its command by hand, and make it exit with 0.',
  }
}

/** The start hooks that failed, split by whether they belong to a found plugin. */
export function* failedAtStart(
  { run, repo, failedStartHooks = [] }: With<'run'>,
  isShipped: boolean,
): Generator<Finding> {
  const declared = (repo?.owners ?? []).flatMap(({ plugin, hooks, scripts }) =>
    hooks.flatMap((hook) => (hook.event === 'SessionStart' ? { hook, plugin, scripts } : [])),
  )
  const logged = [...failedStartHooks]
  for (const failure of run.hookFailures.filter(({ event }) => event === 'SessionStart')) {
    // The event does not say which hook it was. The debug file does, in the same order.
    const index = logged.findIndex(({ exitCode }) => failure.timedOut || exitCode === failure.exitCode)
    const [log] = index === -1 ? [] : logged.splice(index, 1)
    const owned = declared.filter(({ plugin }) => !log || plugin?.name === log.plugin)
    const named = owned.filter(({ hook }) =>
      hook.command
        ?.match(/[\w-]+\.\w+|^[^$]+$/g)
        ?.some((part) => (log?.command ?? failure.output)?.includes(part)),
    )
    const candidates = named.length > 0 ? named : owned
    const isFound = log
      ? run.foundPlugins?.includes(log.plugin ?? '')
      : repo
        ? candidates.length > 0 && candidates.every(({ plugin }) => plugin?.isFound)
        : run.foundPlugins?.length
    if (Boolean(isFound) !== isShipped) continue
    const at = soleOf(candidates.map(({ hook }) => hook.placeOf('command')))
    const plugin = log?.plugin ?? (candidates.length === 1 ? candidates[0]?.plugin?.name : undefined)
    yield {
      subject: plugin ?? 'SessionStart',
      title: `A SessionStart hook ${plugin ? `of plugin ${code(plugin)} ` : ''}${failure.timedOut ? 'timed out' : 'failed'}`,
      ...hookAdvice(failure),
      at,
      hangsOn: candidates
        .flatMap(({ scripts }) => scripts)
        .flatMap((each) => (at?.line && each.at?.line === at.line ? each.script : [])),
    }
  }
}

function soleOf(places: (Place | undefined)[]): Place | undefined {
  if (places.length === 1) return places[0]
  const files = new Set(places.map((place) => place?.file))
  const [file] = files
  return file && files.size === 1 ? { file } : undefined
}
