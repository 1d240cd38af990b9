import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import { parsePluginId } from '../../../project/plugin-id.js'
import type { PluginComplaint } from '../../facts/load.js'
import { defineRule, type With } from '../rule.js'
import { detailOf } from './wording.js'

export const unmetDependency = defineRule({
  id: 'plugins/dependency',
  level: 'fail',
  doc: 'A plugin depends on one that is not loaded, so the CLI switches it off. Load the dependency too, or correct its name.',
  needs: ['plugins', 'pluginComplaints'],
  *check(facts) {
    for (const { plugin: subject, message: cause, at } of unmetDependencies(facts, false)) {
      const fix = 'Load the dependency too, or correct `dependencies`.'
      yield {
        subject,
        detail: detailOf(cause),
        title: `Plugin ${code(subject)} lacks a dependency`,
        cause,
        fix,
        at,
      }
    }
  },
})

/** One complaint for each plugin. `isRemote` picks the published plugins that need one from outside this checkout. */
export function unmetDependencies(
  { plugins, pluginComplaints, repo }: With<'plugins' | 'pluginComplaints'>,
  isRemote: boolean,
): PluginComplaint[] {
  const { name: own, entries = [] } = repo?.marketplace ?? {}
  const needsRemote = (name: string, seen: string[]): boolean => {
    const plugin = plugins.find(
      (each) => each.origin === 'found' && [each.name, each.entry?.name].includes(name),
    )
    return (seen.includes(name) ? [] : (plugin?.dependencies ?? [])).some((dependency) => {
      const { name: wanted, marketplace } = parsePluginId(dependency)
      const isElsewhere =
        !plugin?.entry ||
        (marketplace || own) !== own ||
        entries.some((entry) => entry.name === wanted && entry.isRemote)
      return isElsewhere || needsRemote(wanted, [...seen, name])
    })
  }
  const byPlugin = groupBy(
    pluginComplaints.filter(({ channel }) => channel === 'dependency'),
    ({ plugin }) => plugin,
  )
  return [...byPlugin].flatMap(([name, complaints]) =>
    needsRemote(name, []) === isRemote ? complaints.slice(0, 1) : [],
  )
}
