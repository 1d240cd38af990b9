// What a live probe and the checkout show beyond the stream. A replay has none of it.
import type { Place } from '../base/problem.js'
import type { BrokenScript } from '../repo/scripts.js'

export interface PluginFault {
  plugin: string
  kind:
    | 'marketplace'
    | 'install'
    | 'no-folder'
    | 'empty'
    | 'no-manifest'
    | 'off-by-default'
    | 'not-installed'
    | 'absent'
    | 'component'
    | 'advice'
  cause?: string
  at?: Place
}

export interface ServerFacts {
  name: string
  /** The CLI's status, or `absent` for a declared server that it does not list. */
  status: string
  cause?: string
  toolCount?: number
  toolListError?: string
  unsetVariables: string[]
  at?: Place
}

export interface SettingsFault {
  kind: 'ignored-file' | 'dropped-entry' | 'dropped-allow-rule'
  cause: string
  /** Absent for inline settings. */
  at?: Place
}

export interface LoadFacts {
  pluginFaults: PluginFault[]
  pluginScripts: (BrokenScript & { plugin: string })[]
  servers: ServerFacts[]
  serverFileFaults: { cause: string; at?: Place }[]
  /** Absent where the CLI cannot say. */
  settings?: { filesLoaded: number; faults: SettingsFault[] }
  settingsScripts: BrokenScript[]
  startHooks: { command: string; at?: Place }[]
  /** Checks that this CLI could not make. */
  unchecked: string[]
}
