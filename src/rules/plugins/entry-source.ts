import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const entrySource = defineRule({
  id: 'plugins/entry-source',
  level: 'broken',
  doc: 'A marketplace entry’s `source` leads to no folder, so its install fails. A local source starts with `./`, unless `metadata.pluginRoot` is set.',
  needs: ['repo'],
  *check({ repo }) {
    for (const { name: subject, isRemote, exists, source, root, section } of repo.marketplace?.entries ??
      []) {
      if (isRemote || exists) continue
      const [title, at] = [
        `Plugin ${code(subject)} cannot be installed`,
        section.document.placeOf([...section.path, 'source']),
      ]
      if (source === undefined)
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
