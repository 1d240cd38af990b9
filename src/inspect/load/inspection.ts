import type { Config } from '../../config/config.js'
import type { Environment } from '../../config/credentials.js'
import type { Launch } from '../../config/launch.js'
import type { Init } from '../../transcript/stream/event.js'
import type { Program } from '../claude/command.js'
import type { DebugLog } from '../claude/debug-log.js'
import type { Probe } from '../claude/probe.js'

/** What was asked of a started CLI, and what it says of it. */
export interface Inspection {
  config: Config
  launch: Launch
  /** The job's variables with those of the settings. */
  env: Environment
  /** For subcommands: no credentials, and away from the checkout's configuration. */
  cli: Program
  init: Init
  probe: Probe
  debug: DebugLog
}
