import { diffLines } from 'diff'

/** Past this many changed lines an edit is a rewrite, and matching its lines would take quadratic time. */
const MOST_CHANGED_LINES = 200

export function diffOf(before: string, after: string): string {
  const [old, fresh] = [endedLines(before), endedLines(after)]
  const changes = old && fresh ? diffLines(old, fresh, { maxEditLength: MOST_CHANGED_LINES }) : undefined
  const parts = changes?.map(({ added, removed, value }) => signed(added ? '+' : removed ? '-' : ' ', value))
  return (parts ?? [signed('-', old), signed('+', fresh)]).flat().join('\n')
}

function endedLines(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`
}

function signed(sign: string, lines: string): string[] {
  return lines
    .split('\n')
    .slice(0, -1)
    .map((line) => sign + line)
}
