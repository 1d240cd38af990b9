import type { PluginComplaint } from '../../facts/load.js'
import { linkToNowhere } from '../dangling.js'
import { defineRule } from '../rule.js'
import { detailOf, isAboutReservedName } from './wording.js'

export const marketplaceInvalid = defineRule({
  id: 'plugins/marketplace-invalid',
  level: 'broken',
  doc: '`marketplace.json` is not valid, so nobody can add the marketplace. It needs a `name`, an `owner` and a list of `plugins`.',
  needs: ['repo', 'plugins', 'pluginComplaints'],
  *check({ repo: { marketplace, danglingMarketplace }, plugins, pluginComplaints }) {
    yield* danglingMarketplace.map(linkToNowhere)
    if (!marketplace) return
    const { name: subject = 'marketplace', document, entries } = marketplace
    const title = 'The marketplace cannot be read'
    if (document.syntaxError) {
      const { cause, at } = document.syntaxError
      yield {
        subject,
        title,
        cause: `it is not valid JSON (${cause})`,
        fix: 'Correct the JSON. It allows no comments and no trailing commas.',
        at,
      }
    }
    if (plugins.some(({ entry, state }) => entry && state === 'loaded')) return
    const isOfEntry = ({ plugin, message }: PluginComplaint): boolean =>
      entries.some(({ name }) => name === plugin) && /plugins[.[]\d/.test(message)
    const lines = new Set<number | undefined>()
    for (const complaint of pluginComplaints) {
      const { channel, message: cause, at } = complaint
      if (
        channel !== 'validator-error' ||
        at?.file !== document.file ||
        isOfEntry(complaint) ||
        isAboutReservedName(complaint)
      )
        continue
      if (lines.has(at?.line)) continue
      lines.add(at?.line)
      yield {
        subject,
        detail: detailOf(cause),
        title,
        cause,
        fix: 'Correct what the message names. `claude plugin validate .` shows the same.',
        at,
      }
    }
  },
})
