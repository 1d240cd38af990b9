// What the rules about a hook that ran and failed share.
import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import type { HookFailure } from '../../../transcript/stream/event.js'
import type { StartFailure } from '../../facts/start-hooks.js'
import { nameOf } from './naming.js'

export function hookAdvice({ timedOut, exitCode, output = '' }: HookFailure): Pick<Finding, 'cause' | 'fix'> {
  return {
    cause: output.trim() || (exitCode && !timedOut ? `it exited with code ${exitCode}` : undefined),
    fix: timedOut
      ? 'Make it faster, or raise its `timeout` (seconds).'
      : 'Run its command by hand, and make it exit with 0.',
  }
}

export function failedAtStart({ failure, plugin, at, scripts, hook }: StartFailure): Finding {
  return {
    subject: plugin ?? 'SessionStart',
    detail: hook && nameOf(hook),
    title: `A SessionStart hook ${plugin ? `of plugin ${code(plugin)} ` : ''}${failure.timedOut ? 'timed out' : 'failed'}`,
    ...hookAdvice(failure),
    at,
    relatedSubjects: hook ? [...scripts, nameOf(hook)] : scripts,
  }
}
