import { linkToNowhere } from '../dangling.js'
import { defineRulePair } from '../rule-pair.js'

export const danglingLink = defineRulePair({
  name: 'dangling-link',
  projectGate: 'context',
  level: 'broken',
  doc: 'A memory file, skill, agent or other component is a symbolic link that leads nowhere. The CLI takes it for absent.',
  needs: [],
  check: ({ danglingLinks }) => danglingLinks.map(linkToNowhere),
})
