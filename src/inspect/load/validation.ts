// Each process of the validator costs 0.2 s, so plugins are validated together, as the entries of a marketplace.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import pLimit from 'p-limit'
import type { PluginComplaint } from '../../checks/facts/load.js'
import type { Place } from '../../primitives/finding.js'
import { isFile, locate, stepsOf } from '../../project/json-file.js'
import { MARKETPLACE_FILE, type Marketplace } from '../../project/marketplace.js'
import { PLUGIN_MANIFEST, type PluginFolder } from '../../project/plugin.js'
import type { Program } from '../claude/command.js'
import { validatePlugin, type ValidatorNote } from '../claude/subcommands.js'

/** Past this many broken plugins, the CLI's shorter errors have to do. */
const MOST_VALIDATED_ALONE = 20
const COPIED = [PLUGIN_MANIFEST, 'hooks/hooks.json']

/** Undefined where the CLI has no validator that reports JSON. */
export type Validated = Promise<PluginComplaint[] | undefined>

export async function validateMarketplace(
  cli: Program,
  { document, entries, name = 'marketplace' }: Marketplace,
): Validated {
  if (!document.file || document.syntaxError) return []
  const notes = await validatePlugin(cli, document.file)
  return notes?.map((note) => {
    const [, index, file, key] = ENTRY_PATH.exec(note.path ?? '') ?? []
    const entry = entries[Number(index)]
    const at =
      file && entry?.root ? locate(fileOf(entry.root, file), key) : document.placeOf(stepsOf(note.path))
    return complaintOf(entry?.name ?? name, { ...note, path: file ? key : note.path }, at)
  })
}

/** Only the manifests are copied, so only warnings count: an error may be about a file that stayed behind. */
export async function validateManifests(cli: Program, folders: PluginFolder[]): Validated {
  const withManifest = folders.filter(({ manifest }) => manifest && !manifest.syntaxError)
  if (withManifest.length === 0) return []
  const stage = mkdtempSync(path.join(cli.cwd, 'validate-'))
  const write = (name: string, text: string | Buffer): void => {
    mkdirSync(path.dirname(path.join(stage, name)), { recursive: true })
    writeFileSync(path.join(stage, name), text)
  }
  const plugins = withManifest.map((folder, index) => {
    for (const name of COPIED)
      if (isFile(folder.file(name))) write(`${index}/${name}`, readFileSync(folder.file(name)))
    return { name: `plugin-${index}`, source: `./${index}` }
  })
  write(MARKETPLACE_FILE, JSON.stringify({ name: 'stage', owner: { name: 'headless-gate' }, plugins }))
  const notes = await validatePlugin(cli, path.join(stage, MARKETPLACE_FILE))
  return notes?.flatMap((note) => {
    const [, index, file, key] = ENTRY_PATH.exec(note.path ?? '') ?? []
    const folder = withManifest[Number(index)]
    if (note.isError || !file || !folder) return []
    return complaintOf(folder.name, { ...note, path: key }, locate(fileOf(folder.root, file), key))
  })
}

/** For plugins that the CLI complains of: alone, the validator reads every file and says where the error is. */
export async function validateEach(cli: Program, folders: PluginFolder[]): Promise<PluginComplaint[]> {
  const reports = await pLimit(availableParallelism()).map(
    folders.slice(0, MOST_VALIDATED_ALONE),
    async (folder) => {
      // Given a folder that is a marketplace too, the validator would read that manifest instead.
      const target =
        folder.manifest?.file ?? (isFile(folder.file(MARKETPLACE_FILE)) ? undefined : folder.root)
      const notes = (target && (await validatePlugin(cli, target))) || []
      return notes
        .filter(({ isError }) => isError)
        .map((note) => complaintOf(folder.name, note, locate(note.file, note.path)))
    },
  )
  return reports.flat()
}

/** Such as `plugins.8.source`, or `plugins[16] plugin.json → version`. */
const ENTRY_PATH = /^plugins[.[](\d+)\]?(?: (\S+) → (.*))?/

function fileOf(root: string, named: string): string {
  return path.join(root, COPIED.find((name) => name.endsWith(named)) ?? named)
}

function complaintOf(
  plugin: string,
  { isError, path: key, message }: ValidatorNote,
  at: Place | undefined,
): PluginComplaint {
  const isWorthNaming = key && !['json', 'frontmatter'].includes(key) && !message.includes(key)
  return {
    plugin,
    channel: isError ? 'validator-error' : 'validator-warning',
    message: isWorthNaming ? `\`${key}\`: ${message}` : message,
    at,
  }
}
