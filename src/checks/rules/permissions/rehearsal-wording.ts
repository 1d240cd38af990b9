import { code } from '../../../primitives/phrases.js'
import type { Run } from '../../../transcript/stream/run.js'
import type { HookAnswer, Rehearsal, RehearsedCall } from '../../facts/rehearsal.js'

/** A cause from those of its parts that apply. */
export function causeFrom(...parts: (string | false | undefined)[]): string | undefined {
  return parts.filter(Boolean).join('; ') || undefined
}

export function leftOutConfig({ isProjectLeftOut }: Rehearsal): string | false {
  return (
    isProjectLeftOut &&
    "the checkout's rules, hooks and servers were not loaded, because of `project_config` or a flag"
  )
}

/** What a hook that made no decision did instead. */
export function hookResultOf({ command, timedOut, exitCode, output }: HookAnswer): string {
  const hook = command === undefined ? 'a hook' : `hook ${code(command)}`
  if (timedOut) return `${hook} timed out`
  const ending = exitCode === undefined ? 'gave no decision' : `exited ${exitCode}`
  return `${hook} ${ending}${output ? ` and said ${code(output)}` : ' with no output'}`
}

export function leftOutPlugins([run]: Run[]): string | false {
  return (
    Boolean(run?.foundPlugins?.length) &&
    'plugins that `check` found are not loaded in a rehearsal unless `plugin_dirs` names them'
  )
}

export function rewritingOf({ rewrittenTo: input }: RehearsedCall): string | undefined {
  if (!input) return undefined
  const subject = input.command ?? input.file_path ?? input.url
  return `a hook rewrites it to ${code(typeof subject === 'string' ? subject : JSON.stringify(input))}`
}

/** Why the outcome is not the one that the hook gives when it is run alone. */
export function dependencyOf({ dependsOn }: RehearsedCall): string | undefined {
  if (!dependsOn) return undefined
  return dependsOn.kind === 'prompt-hook'
    ? 'the guard’s answer changes once the `UserPromptSubmit` hook has run, as it has in a real run'
    : `the guard’s answer changes when ${dependsOn.names.map(code).join(', ')} ${dependsOn.names.length > 1 ? 'are' : 'is'} set, as in a real run (a placeholder was used)`
}

export const REWRITING_FIX =
  'Rules see only the rewritten call. Have the hook refuse this one, or leave it as it is.'

/** What becomes of a call that is not denied. */
export function outcomeTextOf({ outcome }: RehearsedCall): string {
  if (outcome === 'not-denied') return 'would run or ask for approval'
  return outcome === 'runs' ? 'would run' : 'would only ask for approval'
}
