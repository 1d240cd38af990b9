import type { Mistake } from '../../../primitives/finding.js'
import { replaceJsonValue } from '../../../primitives/json-repairs.js'
import { isObject } from '../../../primitives/json.js'
import { code } from '../../../primitives/phrases.js'
import type { MarketplaceEntry } from '../../../project/marketplace.js'
import { defineRule } from '../rule.js'

const REMOTE_KINDS = ['github', 'url', 'git-subdir', 'npm']

export const entrySource = defineRule({
  id: 'plugins/entry-source',
  level: 'broken',
  hasRepair: true,
  doc: 'A marketplace entry’s `source` is not an existing folder, so its install fails. A local source starts with `./`, unless `metadata.pluginRoot` is set.',
  needs: ['repo'],
  *check({ repo, pluginComplaints = [] }) {
    for (const entry of repo.marketplace?.entries ?? []) {
      const { name: subject, isRemote, exists, section } = entry
      if (exists) continue
      const at = section.document.placeOf([...section.path, 'source'])
      const isRefused = (): boolean =>
        pluginComplaints.some(
          (each) =>
            each.channel === 'validator-error' && each.plugin === subject && each.at?.line === at?.line,
        )
      const mistake = isRemote ? isRefused() && remoteMistake(entry) : localMistake(entry)
      if (mistake) yield { subject, title: `Plugin ${code(subject)} cannot be installed`, at, ...mistake }
    }
  },
})

function remoteMistake({ section: { value } }: MarketplaceEntry): Mistake | undefined {
  const kind = isObject(value) && isObject(value.source) ? value.source.source : ''
  // A kind of source that this CLI does not know may be a newer one's.
  if (!REMOTE_KINDS.includes(String(kind))) return undefined
  return {
    cause: 'its remote source lacks a field, or has one that is not valid',
    fix: 'Give it `repo`, `url` or `package`, as its kind needs. A `sha` has all 40 digits.',
  }
}

function localMistake({ source, root, meantSource, section }: MarketplaceEntry): Mistake {
  if (source === undefined)
    return { cause: 'its entry has no `source`', fix: 'Add one, such as `"./plugins/name"`.' }
  const cause = `its source ${code(source)} ${root ? 'does not exist' : 'does not start with `./`'}`
  if (meantSource) {
    const repair = replaceJsonValue(section.document.file, [...section.path, 'source'], source, meantSource)
    return { cause, fix: `Write ${code(meantSource)}.`, repair }
  }
  if (root) return { cause, fix: 'Correct `source`, or restore the folder.' }
  if (/^\w+:|@/.test(source))
    return { cause, fix: 'Write a remote source as `{"source": "url", "url": "…"}`.' }
  return {
    cause,
    fix: 'Name a folder inside the marketplace, starting with `./`. A repository is `{"source": "github", "repo": "owner/name"}`.',
  }
}
