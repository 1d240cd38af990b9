import path from 'node:path'
import { count } from '../base/phrases.js'
import type { Program } from '../claude/command.js'
import type { Probe } from '../claude/probe.js'
import type { Launch } from '../config/launch.js'
import { rehearse } from '../rehearsal/rehearse.js'
import type { SourceContext } from './source.js'

/** `cli` has no credentials, and `probe` is what the step's own process has loaded. */
export async function rehearseStep(
  { config, host, facts, halted, sink }: SourceContext,
  { launch, cli }: { launch: Launch; cli: Program },
  probe: Probe,
): Promise<void> {
  sink.log(`Rehearsing ${count(launch.calls.length, 'call')}`)
  const step = {
    launch,
    cli: { ...cli, cwd: config.directory },
    // Found plugins are registered there, and are not what the repository runs with.
    configFolder: launch.findsPlugins ? undefined : cli.env.CLAUDE_CONFIG_DIR,
    settings: probe.settings?.effective,
    folder: path.join(host.privateFolder, 'rehearsal'),
  }
  facts.rehearsal = await rehearse(launch.calls, step, halted)
}
