import { count } from '../base/phrases.js'
import type { Place } from '../base/problem.js'
import type { HookFailure } from '../stream/event.js'
import { scriptProblem } from './broken-script.js'
import { eachRun, fail, NOT_REACHED, skip, warn, type Finding, type Gate } from './gate.js'
import type { LoadFacts } from './load-facts.js'

export const hooks: Gate = {
  id: 'hooks',
  title: 'Hooks',
  phase: 'load',
  judge: eachRun((run, { load, policy, hasFailed }) => {
    const isReplay = policy.mode === 'replay'
    if (!isReplay && !load) return skip(NOT_REACHED)
    if (isReplay && run.hooksRun === 0) return skip('the recording shows no hooks')
    // A plugin's missing script has already failed `plugins`.
    const reported = hasFailed(['plugins']) ? (load?.pluginScripts ?? []).map(({ script }) => script) : []
    const failures = run.hookFailures.filter(
      ({ output }) => !reported.some((script) => output?.includes(script)),
    )
    const scripts = (load?.settingsScripts ?? []).map((script) =>
      warn(scriptProblem(script, 'A hook has a script that cannot run')),
    )
    const findings = [...failures.map((failure) => fromFailure(failure, load)), ...scripts]
    if (findings.length === 0 && run.hookFailures.length > 0) return skip('a plugin’s script cannot run')
    const ran = run.hooksRun > 0 ? `${count(run.hooksRun, 'hook')} reported` : 'none ran at start'
    return { findings, note: failures.length > 0 ? `${failures.length} of ${run.hooksRun} failed` : ran }
  }),
}

function fromFailure(
  { event, timedOut, exitCode, output = '' }: HookFailure,
  load: LoadFacts | undefined,
): Finding {
  const cause = output.trim() || (exitCode && !timedOut ? `it exited with code ${exitCode}` : undefined)
  const fix = timedOut
    ? 'Make it faster, or raise its `timeout` (seconds).'
    : 'Run its command by hand, and make it exit with 0.'
  if (event === 'SessionStart') {
    return fail({
      title: `A SessionStart hook ${timedOut ? 'timed out' : 'failed'}`,
      cause,
      fix,
      at: placeOf(output, load),
    })
  }
  return warn({ title: `A ${event} hook gave no verdict`, cause: cause ?? 'the run went on unchecked', fix })
}

/** The event does not say which hook it was, so a place is given only where one fits. */
function placeOf(output: string, load: LoadFacts | undefined): Place | undefined {
  const all = load?.startHooks ?? []
  const named = all.filter(({ command }) =>
    command.match(/[\w-]+\.\w+/g)?.some((file) => output.includes(file)),
  )
  const candidates = named.length > 0 ? named : all
  if (candidates.length === 1) return candidates[0]?.at
  const [file, other] = new Set(candidates.map(({ at }) => at?.file))
  return file && !other ? { file } : undefined
}
