import { escapeRegExp } from '../../primitives/regexp.js'
import type { Init } from '../../transcript/stream/event.js'
import type { Server } from './load.js'

/** The servers that are switched on, as the probe and `init` show them together. */
export function serversOf({ init, servers: probed = [] }: { init: Init; servers?: Server[] }): Server[] {
  const servers = new Map(probed.map((server) => [server.name, server]))
  const add = (name: string, fields: { status: string; cause?: string }): void =>
    void servers.set(name, {
      name,
      plugin: pluginOfServer(name),
      unsetVariables: [],
      ...servers.get(name),
      ...fields,
    })
  for (const { name, status } of init.servers ?? [])
    if (!servers.has(name) || (status === 'failed' && servers.get(name)?.status === 'connected'))
      add(name, { status })
  for (const { name, message } of init.serverErrors) add(name, { status: 'absent', cause: message })
  return [...servers.values()].filter(({ status }) => status !== 'disabled')
}

export function pluginOfServer(name: string): string | undefined {
  return /^plugin:([^:]+):/.exec(name)?.[1]
}

export function shortNameOfServer(name: string): string {
  return name.replace(/^plugin:[^:]+:/, '')
}

/** The pattern may leave out the `plugin:<plugin>:` of a plugin's server. */
export function isServerNamed(server: string, pattern: string): boolean {
  const parts = pattern.split('*').map(escapeRegExp)
  return new RegExp(`^(plugin:[^:]*:)?${parts.join('.*')}$`, 'i').test(server)
}
