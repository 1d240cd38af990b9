import { isDeepStrictEqual } from 'node:util'
import type { Mistake } from '../../../primitives/finding.js'
import { fileNameOf } from '../../../primitives/paths.js'
import { code } from '../../../primitives/phrases.js'
import { editText } from '../../../primitives/repair.js'
import { PROSE_KEYS, splitFrontmatter } from '../../../project/frontmatter-parts.js'
import { parseAsCli } from '../../../project/frontmatter-yaml.js'
import { Frontmatter } from '../../../project/frontmatter.js'
import type { MarkdownFile } from '../../../project/markdown-file.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { rewriteBlock } from './frontmatter-repairs.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

const NO_BREAK = /[\u00a0\u2007\u202f]/g
/** The indentation of a line, with its dash or its key and the space after them. */
const LINE_START = /^\s*(?:-\s+)?(?:[\w-]+\s*:\s+)?/

export const wrongEncoding = defineRulePair({
  name: 'encoding',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'A memory file, skill, agent or command has an encoding or invisible characters that the CLI misreads. The CLI reads only UTF-8, so UTF-16 reaches the model as garbage. Frontmatter is lost where its lines end in a bare CR, or no-break spaces stand for its spaces. A few bytes of an older encoding only warn.',
  needs: [],
  *check({ prompts, plugin }, { repo }) {
    for (const prompt of prompts.filter(
      (each) => isInPlace(each) && (each.kind === 'skill' || !isSetAside(each)),
    )) {
      const mistake = notUtf8(prompt) ?? bareReturns(prompt) ?? noBreakSpaces(prompt)
      if (mistake) yield { subject: prompt.name, title: `${labelOf(prompt)} is misread`, ...mistake }
    }
    for (const memory of plugin ? [] : repo.memory) {
      const mistake = notUtf8(memory)
      if (!mistake || prompts.some(({ file }) => file === memory.file)) continue
      const subject = fileNameOf(memory.file)
      yield { subject, title: `${code(subject)} is misread`, ...mistake }
    }
  },
})

function notUtf8({ file, text, encoding }: MarkdownFile): Mistake | undefined {
  if (!encoding) return undefined
  const placeOf = (character: string): Mistake['at'] => ({
    file,
    line: text.slice(0, text.indexOf(character)).split('\n').length,
  })
  const [detail, fix] = [encoding, 'Save it as UTF-8.']
  if (encoding === 'legacy') {
    const cause =
      'it is not UTF-8 but an older encoding, such as Windows-1252, so letters outside ASCII are lost'
    return { detail, cause, fix, at: placeOf('\ufffd'), level: 'warn' }
  }
  if (encoding === 'mixed') {
    const cause = 'part of it is UTF-16, which reaches the model as garbage'
    return {
      detail,
      cause,
      fix: 'Type that part again. Windows PowerShell’s `>>` appends UTF-16.',
      at: placeOf('\0'),
    }
  }
  return {
    detail,
    cause: `it is saved as ${encoding}, which reaches the model as garbage`,
    fix,
    at: { file },
  }
}

function bareReturns(prompt: PromptFile): Mistake | undefined {
  const { file, text, frontmatter } = prompt
  if (frontmatter.shape !== 'none' || !/^--- *\r/.test(text)) return undefined
  const withFeeds = (saved: string): string => saved.replace(/\r(?!\n)/g, '\n')
  const meant = new Frontmatter(withFeeds(text))
  if (meant.shape !== 'closed') return undefined
  const repair = editText(file, 'Changed the line ends from CR to LF', (saved) => ({
    start: 0,
    end: saved.length,
    text: withFeeds(saved),
  }))
  return {
    detail: 'CR',
    cause: 'its lines end in a bare CR, so its frontmatter is read as plain text',
    fix: 'Save it with LF or CRLF line ends.',
    at: { file, line: 1 },
    repair,
  }
}

function noBreakSpaces(prompt: PromptFile): Mistake | undefined {
  const { lead, block } = prompt.frontmatter
  if (lead || block.text.search(NO_BREAK) === -1) return undefined
  const meant = withPlainSpaces(block.text)
  const lines = block.text.split(/\r?\n/)
  const index = meant.split('\n').findIndex((line, at) => line !== lines[at])
  const [read, readAsMeant] = [parseAsCli(block.text), parseAsCli(meant)]
  if (index === -1 || (!read.error && isDeepStrictEqual(read.value, readAsMeant.value))) return undefined
  return {
    detail: 'no-break space',
    cause: `line ${block.line + index} has a no-break space where YAML needs a plain one`,
    fix: 'Type the spaces in its frontmatter again. No-break spaces come with text that is copied from a web page.',
    at: { file: prompt.file, line: block.line + index },
    repair: rewriteBlock(prompt, 'Changed no-break spaces to spaces', withPlainSpaces),
  }
}

/** Only where a space gives YAML its structure. In text, a no-break space is meant. */
function withPlainSpaces(block: string): string {
  const plain = (text: string): string => text.replace(NO_BREAK, ' ')
  const lines = block.split(/\r?\n/)
  // After its first character, the space that follows a key's colon is part of the value.
  const plainStart = (line: string): string =>
    line.replace(LINE_START, (start) => (/: \s*$/.test(start) ? start.replace(/^.*:/s, plain) : plain(start)))
  return splitFrontmatter(plain(block))
    .flatMap(({ key = '', index, lines: { length } }) =>
      lines
        .slice(index, index + length)
        .map((line, at) =>
          at > 0 && PROSE_KEYS.includes(key) ? line.replace(/^(?! )\s+/, plain) : plainStart(line),
        ),
    )
    .join('\n')
}
