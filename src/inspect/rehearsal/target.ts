import path from 'node:path'
import type { Environment } from '../../config/credentials.js'
import type { Launch } from '../../config/launch.js'
import type { JsonObject } from '../../primitives/json.js'
import { JsonDocument } from '../../project/json-file.js'
import { withAnchoredRules } from '../claude/anchor-rules.js'
import type { Program } from '../claude/command.js'

/** The set-up whose guards are put to the test. */
export interface RehearsalTarget {
  launch: Launch
  /** The CLI without credentials, in the working directory. */
  cli: Program
  /** The environment of a real run. No value of it is passed on: it shows which credentials a hook would find. */
  runEnv?: Environment
  /** Made-up values for those credentials. */
  placeholders?: Environment
  runsPromptHooks?: boolean
  /** Holds the plugins that the step installed. */
  configFolder?: string
  /** The settings in force, as the step's own CLI reported them. */
  settings?: JsonObject
  /** Inside the step's private folder. Each rehearsal makes a folder of its own in it. */
  folder: string
  /** Rules to try on top of the target's. A path with one leading slash starts at the working directory. */
  extraRules?: { deny?: string[]; ask?: string[]; allow?: string[] }
  /** No hook runs. "Would run" can then be told from "would ask" only for Bash calls. */
  withoutHooks?: boolean
  /** Leaves out the checkout's settings, hooks and servers. */
  withoutProject?: boolean
  /** Servers that must not start, named as the CLI lists them. */
  withoutServers?: string[]
  onProgress?(done: number, total: number): void
}

/** The target's launch, with what the target adds and leaves out. */
export function launchOf(target: RehearsalTarget): Launch {
  const { launch, extraRules, withoutHooks, withoutProject, withoutServers = [] } = target
  const added = {
    ...(extraRules && anchored({ permissions: extraRules }, target.cli.cwd)),
    ...(withoutHooks && { disableAllHooks: true }),
    ...(withoutServers.length > 0 && {
      deniedMcpServers: withoutServers.map((serverName) => ({ serverName })),
    }),
  }
  const documents = Object.keys(added).length > 0 ? [new JsonDocument(JSON.stringify(added))] : []
  return {
    ...launch,
    // The CLI ignores a file with a syntax error. Merged with ours, its readable part would take effect.
    settings: [...launch.settings.filter(({ syntaxError }) => !syntaxError), ...documents],
    settingSources: withoutProject ? ['user'] : launch.settingSources,
  }
}

function anchored(settings: JsonObject, directory: string): JsonObject {
  const document = new JsonDocument(JSON.stringify(settings), path.join(directory, 'settings.json'))
  return withAnchoredRules(document) as JsonObject
}
