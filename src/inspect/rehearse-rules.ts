// Has the CLI decide calls under given rules, in an empty project that has no others.
import { mkdirSync } from 'node:fs'
import path from 'node:path'
import type { Call, RehearsedCall } from '../checks/facts/rehearsal.js'
import { readClaudeArgs } from '../config/claude-args.js'
import { scratchFolder } from './inspect.js'
import { rehearse } from './rehearsal/rehearse.js'
import type { RehearsalTarget } from './rehearsal/target.js'
import { environmentsFor } from './sources/live.js'
import type { SourceContext } from './sources/source.js'

/** For each step, by CLI, rules and call. A base commit or a repaired copy mostly asks what the checkout did. */
const answersByStep = new WeakMap<AbortSignal, Map<string, RehearsedCall>>()

export async function rehearseRules(
  calls: Call[],
  extraRules: RehearsalTarget['extraRules'],
  { config, facts, host, halted }: Pick<SourceContext, 'config' | 'facts' | 'host' | 'halted'>,
): Promise<RehearsedCall[]> {
  const { executable = '', effectiveSettings } = facts
  const answers = answersByStep.get(halted) ?? new Map<string, RehearsedCall>()
  answersByStep.set(halted, answers)
  const keyOf = ({ must, text }: Call): string => JSON.stringify([executable, extraRules, must, text])
  const open = calls.filter((call) => !answers.has(keyOf(call)))
  if (open.length > 0) {
    const folder = scratchFolder({ host })
    const cwd = path.join(folder, 'project')
    mkdirSync(cwd, { recursive: true })
    const target = {
      launch: { args: readClaudeArgs(''), pluginDirs: [], mcpConfigs: [], settings: [], calls: [] },
      cli: { executable, cwd, env: environmentsFor(config, host, folder).env },
      // The machine's own settings apply here too, and may name a provider that the rehearsal has to overrule.
      settings: effectiveSettings && {
        env: effectiveSettings.env,
        apiKeyHelper: effectiveSettings.apiKeyHelper,
      },
      folder: path.join(folder, 'rehearsal'),
      extraRules,
      withoutProject: true,
    }
    for (const call of (await rehearse(open, target, halted)).calls) answers.set(keyOf(call), call)
  }
  return calls.flatMap((call) => answers.get(keyOf(call)) ?? [])
}
