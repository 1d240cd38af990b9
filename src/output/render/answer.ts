import type { Report } from '../../checks/report/report.js'
import { clip } from '../../primitives/phrases.js'
import { codeBlock, folded, paragraphs } from './markdown-text.js'

/** The structured output, or else the last answer: folded, and as text that GitHub neither renders nor links. */
export function answerMarkdown(
  { structured_output: output, result }: Report,
  mostCharacters: number,
): string | undefined {
  const [label, text, language, home] =
    output === undefined
      ? ['Result', result, 'text', 'stream.jsonl']
      : ['Structured output', JSON.stringify(output, null, 2), 'json', 'report.json']
  if (!text) return undefined
  const isCut = text.length > mostCharacters
  const block = codeBlock(clip(text, mostCharacters), isCut ? 'text' : language)
  return folded(label, paragraphs(block, isCut && `Cut here; all of it is in \`${home}\`.`))
}
