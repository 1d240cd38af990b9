// Splits frontmatter that does not parse as its writer meant it: a description with its examples is one part.
import { MOST_CHARACTERS } from './frontmatter-yaml.js'

export interface Part {
  /** Absent for what stands before the first key. */
  key?: string
  /** Of its first line, from 0. */
  index: number
  lines: string[]
}

/** Keys whose value is text for a reader. */
export const PROSE_KEYS = ['description', 'when_to_use', 'argument-hint']

// prettier-ignore
const KNOWN_KEYS = [
  ...PROSE_KEYS, 'name', 'tools', 'disallowedTools', 'allowed-tools', 'disallowed-tools', 'model', 'color', 'paths', 'hooks',
  'permissionMode', 'maxTurns', 'skills', 'agent', 'context', 'disable-model-invocation', 'user-invocable',
]
const EXAMPLE = /<(examples?|commentary)>[^]*?<\/\1>/g

export function splitFrontmatter(block: string): Part[] {
  if (block.length > MOST_CHARACTERS) return [{ index: 0, lines: block.split(/\r?\n/) }]
  // Whatever an example says is text, even `tools: Read`.
  const outsideExamples = block.replace(EXAMPLE, (example) => example.replace(/[^\n]+/g, '<')).split('\n')
  const parts: Part[] = [{ index: 0, lines: [] }]
  for (const [index, line] of block.split(/\r?\n/).entries()) {
    const last = parts.at(-1) as Part
    const isInProse = PROSE_KEYS.includes(last.key ?? '')
    const key = keyOf(isInProse ? (outsideExamples[index] ?? '') : line)
    if (key && !(isInProse && isDialogue(key))) parts.push({ key, index, lines: [line] })
    else last.lines.push(line)
  }
  return parts.filter(({ lines }) => lines.length > 0)
}

/** A known key counts even without the space after its colon. */
function keyOf(line: string): string | undefined {
  const [, key = '', next = ''] = /^["']?([A-Za-z][\w-]*)["']?[ \t]*:(\S?)/.exec(line) ?? []
  return key && (!next || KNOWN_KEYS.includes(key)) ? key : undefined
}

function isDialogue(key: string): boolean {
  return /^([Uu]ser|[Aa]ssistant|[Cc]ommentary|Context|Examples?|Note)$/.test(key)
}
