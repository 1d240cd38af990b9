// One broken file can show in the validator, in `init`, in the debug file and in our own reading.
// The report with the best place is kept.
import path from 'node:path'
import { code } from '../base/phrases.js'
import type { Place } from '../base/problem.js'
import type { DebugLog } from '../claude/debug-log.js'
import type { Remark } from '../claude/subcommands.js'
import type { LoadFacts, PluginFault } from '../gates/load-facts.js'
import { hooksIn } from '../repo/hooks.js'
import { isFile, locate } from '../repo/json-file.js'
import { readMonitors } from '../repo/monitors.js'
import { PluginFolder } from '../repo/plugin.js'
import { findBrokenScripts } from '../repo/scripts.js'
import type { PluginError } from '../stream/event.js'
import type { FoundPlugin } from './plugins.js'

interface Flaw {
  cause: string
  at?: Place
}

/** What only reading the plugin shows. */
export async function readComponents(
  { name, folder }: FoundPlugin,
  loadedSkills: string[],
): Promise<{ flaws: Flaw[]; scripts: LoadFacts['pluginScripts'] }> {
  const [hooks, monitorSections] = [folder.hooks(), folder.monitors()]
  const skills = (): string[] => {
    const own = loadedSkills
      .filter((skill) => skill.startsWith(`${name}:`))
      .map((skill) => skill.slice(name.length + 1))
    return [...own, ...folder.skillNames()].flatMap((skill) => [skill, `${name}:${skill}`])
  }
  const sections = [...hooks, ...monitorSections, ...folder.servers(), ...folder.languageServers()]
  const syntax = [...new Set(sections.map(({ document }) => document))].flatMap(({ syntaxError }) =>
    syntaxError ? [{ cause: `it is not valid JSON (${syntaxError.cause})`, at: syntaxError.at }] : [],
  )
  const monitors = monitorSections
    .filter(({ document }) => !document.syntaxError)
    .map((each) => readMonitors(each, skills))
  const misplaced = folder.misplacedFolders().map((each) => ({
    cause: `${code(each)} is inside \`.claude-plugin\`, where Claude Code does not look; move it up beside that folder`,
    at: folder.manifest?.placeOf([]),
  }))
  const commands = [...hooks.flatMap(hooksIn), ...monitors.flatMap((each) => each.commands)]
  const scripts = await findBrokenScripts(commands, folder.root, 'CLAUDE_PLUGIN_ROOT')
  return {
    flaws: [...syntax, ...misplaced, ...monitors.flatMap((each) => each.flaws)],
    scripts: scripts.map((script) => ({ ...script, plugin: name })),
  }
}

export function componentFaults(
  { name, folder }: FoundPlugin,
  remarks: Remark[],
  flaws: Flaw[],
  debug: DebugLog,
): PluginFault[] {
  const fromRemark = ({ file, path: at, message }: Remark): Flaw => {
    const isWorthNaming = at && !['json', 'frontmatter'].includes(at) && !message.includes(at)
    return { cause: isWorthNaming ? `\`${at}\`: ${message}` : message, at: locate(file, at) }
  }
  const logged = [
    ...debug
      .brokenPluginFiles()
      .flatMap(({ plugin, file, message }) =>
        plugin === name && isFile(folder.file(file)) ? [{ file: folder.file(file), message }] : [],
      ),
    ...debug.brokenFrontmatter().filter(({ file }) => file.startsWith(folder.root + path.sep)),
  ]
  const errors: Flaw[] = []
  for (const source of [
    remarks.filter(({ isError }) => isError).map(fromRemark),
    flaws,
    logged.map(({ file, message }) => ({ cause: message, at: locate(file) })),
  ]) {
    errors.push(...source.filter((flaw) => !errors.some(({ at }) => at?.file === flaw.at?.file)))
  }
  return [
    ...errors.map((flaw): PluginFault => ({ ...flaw, plugin: name, kind: 'component' })),
    ...remarks
      .filter(({ isError }) => !isError)
      .map((remark): PluginFault => ({ ...fromRemark(remark), plugin: name, kind: 'advice' })),
  ]
}

/** The CLI's own errors, less those that `known` already explains. */
export function faultsFromErrors(
  errors: PluginError[],
  plugins: FoundPlugin[],
  known: PluginFault[],
): PluginFault[] {
  const failures = known.filter(({ kind }) => kind !== 'advice')
  const faults = errors.flatMap((error): PluginFault[] => {
    const root = error.path && new PluginFolder(error.path).root
    const owner = plugins.find(
      ({ id, name, folder }) => [id, name].includes(error.plugin) || folder.root === root,
    )
    const plugin = owner?.name ?? error.path ?? error.plugin
    const at = owner && placeOf(error, owner.folder)
    const isKnown = failures.some((fault) =>
      root ? [plugin, root].includes(fault.plugin) : at !== undefined && fault.at?.file === at.file,
    )
    return isKnown ? [] : [{ plugin, kind: 'component', cause: error.message, at }]
  })
  return [...new Map(faults.map((fault) => [`${fault.plugin} ${fault.cause}`, fault])).values()]
}

function placeOf({ type = '', message }: PluginError, folder: PluginFolder): Place | undefined {
  const sections = [...folder.monitors(), ...folder.servers(), ...folder.languageServers(), ...folder.hooks()]
  const named = sections.find(({ document }) => document.file && message.includes(document.file))
  const about = `${type} ${message.slice(0, 20)}`
  const guessed = /hook/i.test(about)
    ? folder.hooks()[0]
    : /mcp/i.test(about)
      ? folder.servers()[0]
      : undefined
  const file = (named ?? guessed)?.document.file ?? folder.manifest?.file
  return file && isFile(file) ? locate(file, type.includes('dependency') ? 'dependencies' : '') : undefined
}
