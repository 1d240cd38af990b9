import type { Owner } from '../../repo/owner.js'
import { defineTwins } from '../twins.js'
import { isSetAside, labelOf } from './prompt-kinds.js'

export const unparsedFrontmatter = defineTwins({
  name: 'frontmatter',
  projectGate: 'context',
  level: 'broken',
  pluginLevel: 'fail',
  doc: 'The CLI cannot parse a file’s frontmatter. A skill or rule file then loads without its description and limits, and an agent does not load. The CLI is the judge here: it takes `description: Use when: x`, which strict YAML refuses.',
  needs: ['unparsedFrontmatter'],
  *check(owner, { unparsedFrontmatter: files, repo }) {
    for (const { file, message } of files) {
      if (ownerOfFile(file, repo.owners) !== owner) continue
      const prompt = owner.prompts.find((each) => each.file === file)
      if (prompt && isSetAside(prompt) && prompt.kind !== 'skill') continue
      yield {
        subject: prompt ? prompt.name : owner.plugin?.name,
        title: `${prompt ? labelOf(prompt) : 'A file'} has frontmatter that does not parse`,
        cause: message,
        fix: 'Correct the YAML between the `---` lines. Quote a value that starts with `*`, `[` or `{`.',
        at: { file },
      }
    }
  },
})

/** A manifest can name files anywhere in its plugin, so the nearest root decides. */
function ownerOfFile(file: string, owners: Owner[]): Owner | undefined {
  const holders = owners.filter(({ home }) => file.startsWith(home))
  return holders.sort((a, b) => b.home.length - a.home.length)[0]
}
