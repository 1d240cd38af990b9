import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import type { Repair } from '../../../primitives/repair.js'
import type { ComponentSet } from '../../../project/component-set.js'
import { mistakeIn, type FrontmatterMistake } from '../../../project/frontmatter-mistake.js'
import { quotedFrontmatter } from '../../../project/frontmatter-quoting.js'
import { parseAsCli } from '../../../project/frontmatter-yaml.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { rewriteBlock } from './frontmatter-repairs.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

const CORRECT_IT = 'Correct the YAML between the `---` lines.'

export const unparsedFrontmatter = defineRulePair({
  name: 'frontmatter',
  projectGate: 'context',
  level: 'broken',
  pluginLevel: 'fail',
  hasRepair: true,
  doc: 'The CLI cannot parse a file’s frontmatter. A skill or rule file then loads without its description and limits, a project’s agent does not load, and a plugin’s agent loads with every tool. Only what the CLI refuses is reported: it accepts `description: Use when: x`, which strict YAML refuses.',
  needs: [],
  supersededBy: ['encoding'],
  *check(components, { unparsedFrontmatter: refused, repo, plugins }) {
    // No CLI has read a package's files, or those of a plugin that did not load.
    const isUnread =
      !refused || plugins?.some(({ name, state }) => name === components.plugin?.name && state === 'absent')
    const files =
      refused?.filter(({ file }) => componentsOfFile(file, repo.componentSets) === components) ?? []
    for (const prompt of components.prompts) {
      const said = files.find(({ file }) => file === prompt.file)
      const isAside = prompt.kind !== 'skill' && isSetAside(prompt)
      // In a plugin, even a draft loads as an agent.
      if (isAside && !(components.plugin && prompt.kind === 'agent' && prompt.frontmatter.has('name')))
        continue
      if (said || (isUnread && wouldBeRefused(prompt)))
        yield { ...findingOf(prompt, components, said?.message), level: isAside ? 'warn' : undefined }
    }
    for (const { file, message: cause } of files) {
      if (components.prompts.some((prompt) => prompt.file === file)) continue
      const title = 'A file has frontmatter that does not parse'
      yield { subject: components.plugin?.name, title, cause, fix: CORRECT_IT, at: { file } }
    }
  },
})

/** A manifest can name files anywhere in its plugin, so the nearest root decides. */
function componentsOfFile(file: string, componentSets: ComponentSet[]): ComponentSet | undefined {
  const parents = componentSets.filter(({ home }) => file.startsWith(home))
  return parents.sort((a, b) => b.home.length - a.home.length)[0]
}

function wouldBeRefused(prompt: PromptFile): boolean {
  const { shape, block } = prompt.frontmatter
  return isInPlace(prompt) && shape === 'closed' && parseAsCli(block.text).error !== undefined
}

function findingOf(prompt: PromptFile, { plugin }: ComponentSet, message: string | undefined): Finding {
  const { name: subject, kind, file, frontmatter } = prompt
  const mistake = mistakeIn(frontmatter)
  const [cause, fix] = frontmatter.cut
    ? [
        `the \`---\` in line ${frontmatter.cut.line} ends it early`,
        'Write that text without three dashes in a row.',
      ]
    : mistake
      ? explain(mistake)
      : [message, CORRECT_IT]
  const effect =
    kind !== 'agent'
      ? 'it loads without its frontmatter'
      : plugin
        ? 'it loads with every tool'
        : 'it does not load'
  return {
    subject,
    title: `${labelOf(prompt)} has frontmatter that does not parse`,
    cause: `${cause}, so ${effect}`,
    fix,
    at: { file, line: frontmatter.cut?.line ?? mistake?.line },
    repair: repairOf(prompt),
  }
}

function explain({ kind, key = 'key', line, message }: FrontmatterMistake): [cause: string, fix: string] {
  const asBlock = `write ${code(`${key}: |`)} and indent the text below it`
  const words: Record<FrontmatterMistake['kind'], [string, string]> = {
    'no-space': [`line ${line} has no space after ${code(`${key}:`)}`, 'Add the space.'],
    unindented: [
      `line ${line} is neither a key nor indented`,
      `If it belongs to the value above, ${asBlock}. If it starts the prompt, put a line of \`---\` before it.`,
    ],
    colon: [
      `the value in line ${line} holds a colon, which YAML reads as the end of a key`,
      `Quote the value, or ${asBlock}.`,
    ],
    quote: [
      `the quotes in line ${line} do not enclose the whole value`,
      `Quote the whole value and escape the quotes in it, or ${asBlock}.`,
    ],
    backslash: [`a backslash in line ${line} is not a valid escape`, 'Double it, or use single quotes.'],
    'first-character': [
      `the value in line ${line} starts with a character that has a meaning in YAML`,
      'Quote a value that starts with `*`, `[`, `{`, `>` or `-`.',
    ],
    other: [`line ${line} is no valid YAML (${message})`, CORRECT_IT],
  }
  return words[kind]
}

function repairOf(prompt: PromptFile): Repair | undefined {
  const { cut, block } = prompt.frontmatter
  const isSure = !cut && quotedFrontmatter(block.text) !== undefined
  return isSure ? rewriteBlock(prompt, 'Made the frontmatter valid YAML', quotedFrontmatter) : undefined
}
