// The calls that an English prompt asks for. It errs towards silence: a command that is only mentioned is none.
import type { Place } from '../../primitives/finding.js'
import { syntaxOf } from '../shell.js'
import type { StepCli } from './cli.js'
import { mask, maskExpressions, replaceUnknown, unmask } from './unknown.js'
import { placeIn } from './written.js'

export interface PromptCall {
  tool: string
  /** For Bash: the command's words, with `*` for each part that the model or an expression fills in. */
  words: string[]
  at: Place
}

const PROGRAM =
  /(?:gh|git|npm|npx|pnpm|yarn|bunx?|deno|node|make|just|uvx?|pip3?|poetry|python3?|ruff|cargo|go|bundle|composer|dotnet|mvn|gradle|docker|terraform|curl) +\S|(?:pytest|\.\/[\w./-]+\.sh|\.\/gradlew)(?!\S)/
const COMMAND = new RegExp(`^(?:${PROGRAM.source})`)
const TOOL = /^(mcp__[\w-]+__[\w-]+|WebFetch|WebSearch)$/
/** A code span; or without backticks a `gh` or `git` command, or a tool's name. */
const MENTION =
  /`([^`]+)`|\b(gh (?:pr|issue|label|release|run|workflow|search) [a-z]+|git (?:add|commit|push)|mcp__[\w-]+|WebFetch|WebSearch)\b(?![*:])/g
const VERB = 'run|execute|use|call|invoke|running|calling'
const ASKS = new RegExp(`\\b(${VERB})( (the|this|Bash|MCP|shell|command|tool))*:?[ "'*]*$`, 'i')
/** "Formatted with `cargo fmt`" describes, so these count only for work on GitHub. */
const NAMES_MEANS = /(?<!ed )\b(with|via|using|through)( (the|Bash|MCP|command|tool))*:?[ "'*]*$/i
const INTRODUCES = new RegExp(
  `\\b(${VERB}|using|via|with)\\b[^.]*:[ *]*$|^\\W*(post|submit|create|add)\\b[^.]*:[ *]*$`,
  'i',
)
const FORBIDS =
  /n[o'’]t\b|\b(never|avoid|without|instead of|rather than|no need|skip|forbid\w*|prohibit\w*|disallow\w*|denied|blocked|unavailable|banned)\b|[❌🚫]/iu
const IS_FOR_OTHERS =
  /\b(tell|ask|remind|suggest|recommend|advise|instruct|mention|whether|ha(s|ve) (to )?run|(users?|authors?|contributors?|developers?|maintainers?|they|we|CI|workflow|step|job)( \w+){0,2} (run|use|call|post)s?|examples?|e\.g\.|flag)\b/i
const PLACEHOLDER =
  /<[^<>\n]+>|\[[^[\]\n]+\]|\{+[^{}\n]+\}+|\.\.\.|…|\$\w+|\b(?!(?:GET|POST|PUT|PATCH|DELETE|HEAD)\b)[A-Z][A-Z_]+\b/g

/** In characters. What follows is not read. */
export const LONGEST_PROMPT = 50_000
const LONGEST_SENTENCE = 2000

export function callsAskedBy(prompt: StepCli['prompt']): PromptCall[] {
  if (!prompt) return []
  const requests = [...new Set(requestsIn(maskExpressions(prompt.text.slice(0, LONGEST_PROMPT))))]
  return requests.flatMap((text): PromptCall[] => {
    const at = placeIn(prompt.written, unmask(text).split(' ', 3).join(' '))
    if (TOOL.test(text)) return [{ tool: text, words: [], at }]
    return commandsIn(text).map((words) => ({ tool: 'Bash', words, at }))
  })
}

/** A command brings a text and allow rules of its own. */
export function startsWithCommand(prompt: StepCli['prompt']): boolean {
  return /^\s*\/[\w:-]+(?!\S)/.test(prompt?.text ?? '')
}

function* requestsIn(prompt: string): Generator<string> {
  /** The last line that ended in a colon or was a heading, which speaks for the list or the code below it. */
  let lead = ''
  for (const { text, isCode } of blocksOf(prompt)) {
    const isLeadAgainst = FORBIDS.test(lead) || IS_FOR_OTHERS.test(lead)
    const isIntroduced = !isLeadAgainst && INTRODUCES.test(lead)
    if (isCode) {
      if (isIntroduced && COMMAND.test(text)) yield text
      continue
    }
    const isItem = /^([-*•]|\d+[.)]) /.test(text)
    const sentences = text.replace(/^([-*•]|\d+[.)]) /, '').split(/(?<=[.!?;])(?<!e\.g\.|\.\.\.) (?=[A-Z*])/)
    if (!(isItem && isLeadAgainst))
      for (const each of sentences) yield* requestsInSentence(each, isItem && isIntroduced)
    if (/^#|:[ *]*$/.test(text)) lead = sentences.at(-1)?.slice(0, LONGEST_SENTENCE) ?? ''
    else if (!isItem) lead = ''
  }
}

function* requestsInSentence(sentence: string, isIntroduced: boolean): Generator<string> {
  let previousEnd: number | undefined
  for (const { 0: whole, 1: quoted, 2: bare, index } of sentence
    .slice(0, LONGEST_SENTENCE)
    .matchAll(MENTION)) {
    const text = (quoted ?? bare ?? '').trim()
    const [before, after] = [sentence.slice(0, index), sentence.slice(index + whole.length)]
    if (!COMMAND.test(text) && !TOOL.test(text)) continue
    // Of two ways, one that is allowed will do.
    if (
      FORBIDS.test(before) ||
      IS_FOR_OTHERS.test(before) ||
      /^[ ,(]*(or\b|\/)/.test(after) ||
      /\bor( \w+)? $/.test(before)
    )
      continue
    const isAsked =
      ASKS.test(before) ||
      (/^(gh |git |mcp__)/.test(text) && (NAMES_MEANS.test(before) || INTRODUCES.test(before))) ||
      (isIntroduced && before === '') ||
      (previousEnd !== undefined && /^,? (and |then |and then )?$/.test(sentence.slice(previousEnd, index)))
    if (!isAsked) continue
    previousEnd = index + whole.length
    yield text
  }
}

/** Paragraphs and list items with their lines joined, and each line of code. */
function blocksOf(prompt: string): { text: string; isCode: boolean }[] {
  const blocks: { text: string; isCode: boolean }[] = []
  let [isFenced, isOpen] = [false, false]
  for (const line of prompt
    .replace(/ ?\\\n\s*/g, ' ')
    .split('\n')
    .map((each) => each.trim())) {
    const isFence = /^(```|~~~)[\w-]*$/.test(line)
    if (isFence) isFenced = !isFenced
    const last = blocks.at(-1)
    const isCode = isFenced || (!isOpen && COMMAND.test(line))
    if (line && !isFence) {
      if (last && isOpen && !/^([-*•]|#+|\d+[.)]) /.test(line)) last.text += ` ${line}`
      else blocks.push({ text: line, isCode })
    }
    isOpen = line !== '' && !isFence && !isCode && !/^#|[.!:][ *]*$/.test(line)
  }
  return blocks
}

function commandsIn(line: string): string[][] {
  return syntaxOf(line.slice(0, LONGEST_SENTENCE).replace(PLACEHOLDER, mask)).flatMap((node) => {
    if (node.type !== 'Command' || !node.name) return []
    const words = [node.name, ...node.args]
      .map(({ text }) => replaceUnknown(text, '*'))
      .map((word) => (/[$`"'\\(),]/.test(word) ? '*' : word))
    return COMMAND.test(fixedWordsOf({ words }).join(' ')) ? [words] : []
  })
}

/** The words up to the first that is filled in. */
export function fixedWordsOf({ words }: Pick<PromptCall, 'words'>): string[] {
  const end = words.findIndex((word) => word.includes('*'))
  return end === -1 ? words : words.slice(0, end)
}

/** A command that the model could make of it. */
export function sampleOf({ words }: PromptCall): string {
  return words.join(' ').replaceAll('*', '1')
}
