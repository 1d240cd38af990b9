import { linkToNowhere } from '../dangling.js'
import { defineRulePair } from '../rule-pair.js'

export const danglingLink = defineRulePair({
  name: 'dangling-link',
  projectGate: 'context',
  level: 'broken',
  doc: 'A memory file, skill, agent or other component is a symbolic link whose target does not exist, so the CLI skips it. It only warns where git ignores the target, since an install may make it.',
  needs: [],
  check: ({ danglingLinks }) => danglingLinks.map(linkToNowhere),
})
