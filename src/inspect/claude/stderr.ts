// What the CLI says only on stderr, while it exits with 0.
import { isObject, type JsonObject } from '../../primitives/json.js'
import type { Init } from '../../transcript/stream/event.js'

const SANDBOX_DISABLED = /Sandbox disabled: (.*?)( · .*)?$/m
/** Lines that a rule reports in better words, and those that say nothing of the run. All others are shown. */
const EXPLAINED = [
  SANDBOX_DISABLED,
  /Commands will run WITHOUT sandboxing/,
  /permissions\.allow entr\w+ from .*: this workspace has not been trusted/,
  /^\[claude-code:unrecognized_model\]/,
  /^Budget limit reached/,
  /^(\S+ )?\[(DEBUG|INFO)\]/,
]

/** Set where the settings ask for the sandbox and the CLI goes on without it. Older CLIs lack the field in `init`. */
export function missingSandbox(
  init: Init,
  { sandbox }: JsonObject = {},
  stderr: string,
): { reason?: string } | undefined {
  const [, reason] = SANDBOX_DISABLED.exec(stderr) ?? []
  // Managed settings may limit the sandbox to some systems.
  const isAsked = isObject(sandbox) && sandbox.enabled === true && sandbox.enabledPlatforms === undefined
  return reason !== undefined || (isAsked && init.hasSandbox === false) ? { reason } : undefined
}

export function unexplainedWarnings(stderr: string): string | undefined {
  const lines = stderr.split('\n').filter((line) => line.trim() && !EXPLAINED.some((each) => each.test(line)))
  return [...new Set(lines)].join('\n') || undefined
}
