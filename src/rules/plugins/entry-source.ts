import { isObject } from '../../base/json.js'
import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

const REMOTE_KINDS = ['github', 'url', 'git-subdir', 'npm']

export const entrySource = defineRule({
  id: 'plugins/entry-source',
  level: 'broken',
  doc: 'A marketplace entry’s `source` leads to no folder, so its install fails. A local source starts with `./`, unless `metadata.pluginRoot` is set.',
  needs: ['repo'],
  *check({ repo, pluginComplaints = [] }) {
    for (const { name: subject, isRemote, exists, source, root, section } of repo.marketplace?.entries ??
      []) {
      if (exists) continue
      const [title, at] = [
        `Plugin ${code(subject)} cannot be installed`,
        section.document.placeOf([...section.path, 'source']),
      ]
      if (isRemote) {
        // A kind of source that this CLI does not know may be a newer one's.
        const kind =
          isObject(section.value) && isObject(section.value.source) ? section.value.source.source : ''
        const isInvalid = pluginComplaints.some(
          (each) =>
            each.channel === 'validator-error' && each.plugin === subject && each.at?.line === at?.line,
        )
        if (isInvalid && REMOTE_KINDS.includes(String(kind)))
          yield {
            subject,
            title,
            cause: 'its remote source lacks a field',
            fix: 'Give it `repo`, `url` or `package`, as its kind needs.',
            at,
          }
      } else if (source === undefined)
        yield {
          subject,
          title,
          cause: 'its entry has no `source`',
          fix: 'Add one, such as `"./plugins/name"`.',
          at,
        }
      else if (root)
        yield {
          subject,
          title,
          cause: `its source ${code(source)} does not exist`,
          fix: 'Correct `source`, or restore the folder.',
          at,
        }
      else {
        const fix = /^\w+:|@/.test(source)
          ? 'Write a remote source as `{"source": "url", "url": "…"}`.'
          : `Write ${code(`./${source.replace(/^\/+/, '')}`)}.`
        yield { subject, title, cause: `its source ${code(source)} does not start with \`./\``, fix, at }
      }
    }
  },
})
