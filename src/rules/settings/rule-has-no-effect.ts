import picomatch from 'picomatch'
import type { Finding } from '../../base/finding.js'
import { code } from '../../base/phrases.js'
import type { Settings } from '../../facts/load.js'
import { toolMeantBy, toolNames } from '../../facts/tool-names.js'
import { defineRule } from '../rule.js'

/** Folders of the machine, which a path from the project hardly starts with. */
const MACHINE_FOLDERS = ['home', 'Users', 'root', 'etc', 'var', 'usr', 'proc', 'opt', 'mnt']

export const ruleHasNoEffect = defineRule({
  id: 'settings/rule-has-no-effect',
  level: 'broken',
  doc: 'A deny or ask rule stops nothing. Its tool is misspelt, or it is a `Write(path)` with no `Edit(path)`, which alone covers writing, or its path has a list in braces, or is the machine’s and has one slash. One slash starts at the project, so `Read(/secrets/**)` is fine; the machine’s root is `//`.',
  needs: ['settings', 'init'],
  *check({ settings, init }) {
    for (const { list, rule: subject, at } of settings.guards) {
      const slip = slipIn(subject, list, settings, toolNames(init))
      if (slip) yield { subject, title: `The ${list} rule ${code(subject)} has no effect`, ...slip, at }
    }
  },
})

function slipIn(
  rule: string,
  list: string,
  settings: Settings,
  tools: string[],
): Pick<Finding, 'cause' | 'fix'> | undefined {
  const { tool, target } = partsOf(rule)
  const meant =
    settings.unknownToolRules.includes(rule) || settings.unknownToolRules.includes(tool)
      ? toolMeantBy(tool, tools)
      : undefined
  if (meant)
    return { cause: `there is no tool ${code(tool)}`, fix: `Write ${code(rule.replace(tool, meant))}.` }
  if (!target) return undefined
  if (settings.unmatchedPathRules.includes(rule)) {
    const owner = tool === 'Glob' ? 'Read' : 'Edit'
    const twins = settings.guards
      .filter((guard) => [list, 'deny'].includes(guard.list))
      .map((guard) => partsOf(guard.rule))
    if (twins.some((twin) => twin.tool === owner && covers(twin.target, target))) return undefined
    return {
      cause: `only ${code(owner)} rules are matched against such paths`,
      fix: `Write ${code(`${owner}(${target})`)}.`,
    }
  }
  if (settings.bracedRules.includes(rule) && /\{.*,.*\}/.test(target))
    return { cause: 'braces are read as part of one name', fix: 'Write one rule for each name.' }
  if (tool !== 'Read' && tool !== 'Edit') return undefined
  const [, top = ''] = /^\/([^/]+)\//.exec(target) ?? []
  if (MACHINE_FOLDERS.includes(top) && !settings.projectEntries.includes(top))
    return {
      cause: 'a path with one slash starts at the project',
      fix: `Write ${code(`${tool}(/${target})`)}.`,
    }
  const home = /^\$\{?HOME\}?\//
  return home.test(target)
    ? { cause: 'variables are not expanded', fix: `Write ${code(`${tool}(${target.replace(home, '~/')})`)}.` }
    : undefined
}

export function partsOf(rule: string): { tool: string; target?: string } {
  const [, tool = rule, target] = /^([^(]+)\((.*)\)$/s.exec(rule) ?? []
  return { tool, target }
}

function covers(pattern: string | undefined, target: string): boolean {
  const bare = (text: string): string => text.replace(/^\.?\/(?!\/)/, '')
  if (!pattern || bare(pattern) === bare(target)) return true
  return picomatch(
    [bare(pattern), `${bare(pattern).replace(/\/$/, '')}/**`, `**/${bare(pattern)}`].filter(Boolean),
    { dot: true },
  )(bare(target))
}
