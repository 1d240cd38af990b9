import type { Place } from '../../primitives/finding.js'
import type { ComponentSet, Repo } from '../../project/component-set.js'
import type { JsonDocument } from '../../project/json-file.js'
import type { DeclaredServer } from '../../project/servers.js'
import type { Settings } from './load.js'

/** A folder below the working directory with a memory file or a `.claude` of its own. Nothing of it is started. */
export interface Package {
  folder: string
  components: ComponentSet
  /** Its settings files, also those that the CLI would ignore. */
  settings: JsonDocument[]
  /** The CLI did not say what it makes of one of them. */
  isUnanswered: boolean
  /** What its `.mcp.json` declares. */
  servers: DeclaredServer[]
  /** The facts of these names, had the CLI been started there. */
  facts: { repo: Repo; settings?: Settings }
}

/** A settings file above the working directory, with the guards that the CLI therefore does not have. */
export interface SettingsAbove {
  rules: string[]
  hooks: number
  at: Place
}
