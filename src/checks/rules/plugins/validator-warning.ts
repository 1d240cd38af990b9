import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { detailOf, FILE_RULES, isAboutReservedName } from './wording.js'

/** Advice on style, on which no loading depends. */
const COSMETIC =
  /no (\w+ )?(version|description|author)|kebab-case|belongs in (the )?marketplace|safe to keep|frontmatter block|traverses a symlink|Entry declares version/i

export const validatorWarning = defineRule({
  id: 'plugins/validator-warning',
  level: 'warn',
  doc: '`claude plugin validate` has a warning for a plugin that loads, such as an unknown key in its manifest. Its remarks on style, such as a missing version, are left out.',
  needs: ['plugins', 'pluginComplaints'],
  supersededBy: [
    ...FILE_RULES,
    'plugins/hook-dropped',
    'plugins/marketplace-invalid',
    'plugins/entry-source',
    'plugins/entry-repeated',
    'plugins/entry-component-missing',
  ],
  *check({ pluginComplaints }) {
    for (const complaint of pluginComplaints) {
      const { plugin: subject, channel, message: cause, at } = complaint
      if (!channel.startsWith('validator') || COSMETIC.test(cause) || isAboutReservedName(complaint)) continue
      const fix = 'Correct it; `claude plugin validate <folder>` shows the same warning.'
      yield {
        subject,
        detail: detailOf(cause),
        title: `Plugin ${code(subject)} has a validator warning`,
        cause,
        fix,
        at,
      }
    }
  },
})
