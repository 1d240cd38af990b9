// What happens in a sample's run, one line for each event or answer.
import { isDeepStrictEqual } from 'node:util'
import { init, jsonl, result } from '../../__tests__/support/parts.js'
import { parseOrUndefined } from '../../src/primitives/json.ts'

const USUAL_FIELDS = { ...init(), ...result() }

const kindOf = ({ type, subtype }) => (type === 'system' ? subtype : type)
const callText = (tool, input) => `a call of ${tool}: ${input?.command ?? JSON.stringify(input ?? {})}`

/** `otherText` is the recording of the sample beside this one. What differs from it is always shown. */
export function streamText(text, otherText) {
  if (text === otherText && text === jsonl(init(), result())) return undefined
  const others = String(otherText).split('\n').map(parseOrUndefined).filter(Boolean)
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => {
      const event = parseOrUndefined(line)
      if (!event?.type) return line
      return eventText(event, others.find((each) => kindOf(each) === kindOf(event)) ?? event)
    })
  return lines.join('\n')
}

function eventText({ type, subtype, message, ...fields }, other) {
  const kind = kindOf({ type, subtype })
  const isUsual = ([key, value]) =>
    isDeepStrictEqual(other[key], value) && (kind === 'init' || isDeepStrictEqual(USUAL_FIELDS[key], value))
  const details = Object.entries(fields)
    .filter((entry) => !isUsual(entry))
    .map(([key, value]) => `${key}=${JSON.stringify(value)}`)
  const start = Array.isArray(message?.content)
    ? contentText(message.content)
    : [kind, type === 'result' ? subtype : message]
  return [start, details].flat().filter(Boolean).join(' ')
}

function contentText(blocks) {
  const texts = blocks.map(({ name, input, text, content, is_error: isError }) => {
    if (name) return callText(name, input)
    return text === undefined
      ? `its ${isError ? 'error' : 'output'}: ${JSON.stringify(content)}`
      : `an answer: ${text}`
  })
  return texts.join('; ') || 'an answer'
}

/** A step of the scripted API. */
export function answerText({ text, tool, input, status, ...rest }) {
  if (status) return `HTTP ${status}`
  if (tool) return callText(tool, input)
  return text === undefined ? JSON.stringify(rest) : `an answer: ${text}`
}
