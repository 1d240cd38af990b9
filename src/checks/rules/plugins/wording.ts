import type { Finding, Place } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import type { Plugin, PluginComplaint } from '../../facts/load.js'

/** Rules that find a fault in one file of a plugin. The CLI's own errors about that file only repeat them. */
export const FILE_RULES = [
  'plugins/invalid-file',
  'plugins/monitor',
  'plugins/frontmatter',
  'plugins/dangling-link',
]

export function brokenPlugin(subject: string, cause: string, at?: Place): Finding {
  const fix =
    'Correct what the message names. `claude plugin validate <folder>` checks most files on your machine.'
  return { subject, detail: detailOf(cause), title: `Plugin ${code(subject)} is broken`, cause, fix, at }
}

/** A message of the CLI without its folders and numbers, so that it identifies a mistake in any checkout and on any line. */
export function detailOf(message: string): string {
  return message.replace(/(?<=^|[\s("'`])(?:[A-Za-z]:)?[\\/].*[\\/]/g, '').replace(/(?<=[.[ ])\d+\b/g, '')
}

/** The validator calls some names reserved that install and load. */
export function isAboutReservedName({ message }: PluginComplaint): boolean {
  return /reserved|impersonat/i.test(message)
}

/** The plugins that the CLI did not load, or complained of while it did. */
export function troubledPlugins(plugins: Plugin[], complaints: PluginComplaint[]): Set<string> {
  return new Set([
    ...plugins.flatMap(({ name, state, entry }) => (state === 'absent' ? [name, entry?.name ?? name] : [])),
    ...complaints.flatMap(({ plugin, channel }) => (channel === 'load' || channel === 'log' ? plugin : [])),
  ])
}
