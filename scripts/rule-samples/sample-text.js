// A sample as text: its files, its inputs and what happens in its run, each under a heading.
import { isDeepStrictEqual } from 'node:util'
import { stringify } from 'yaml'
import { plugin } from '../../__tests__/support/parts.js'
import { answerText, streamText } from './run-text.js'

const WIDTH = 100
const MOST_LINES = 16
const MOST_FILES = 4
const INVISIBLE = { '\r': '<CR>', '\ufeff': '<BOM>', '\u00a0': '<NBSP>' }

/** Every test's plugins have these, so they tell nothing about a rule. */
const { version, description, author } = plugin('p')['p/.claude-plugin/plugin.json']
const USUAL_FIELDS = { version, description, author, owner: { name: 'Tests' } }

/** `other` is the sample beside this one. What differs from it is always shown. */
export function sampleText(parts, other) {
  const { files = {}, links, base, head, recordings, api, artifacts = [] } = parts
  const fileCount = Object.keys(files).length
  const shownFiles = fileCount > MOST_FILES ? 2 : fileCount
  const moreFiles = fileCount - shownFiles
  const sections = [
    ...Object.entries(base ?? {}).map(([name, content]) => [
      `${name}, on the base branch`,
      fileText(content),
    ]),
    ...Object.entries(head ?? {}).map(([name, content]) => [
      `${name}, in the pull request`,
      fileText(content),
    ]),
    ...Object.entries(files)
      .slice(0, shownFiles)
      .map(([name, content]) => [name, fileText(withoutUsual(content, other.files?.[name]))]),
    ['More files', moreFiles > 0 && `(${moreFiles} that are not shown)`],
    ...Object.entries(links ?? {}).map(([name, target]) => [name, `(a link to ${target})`]),
    ['Inputs', variablesText(inputsOf(parts))],
    ['Environment', variablesText({ GITHUB_EVENT_NAME: parts.event, ...parts.env })],
    ['Earlier steps', artifacts.map(receiptText).join('\n')],
    ['The API answers', api?.map(answerText).join('\n')],
    ...Object.entries(recordings ?? {}).map(([name, text]) => [
      'The recorded run',
      text.$bytes ? fileText(text) : streamText(text, other.recordings?.[name]),
    ]),
  ]
  return sections
    .filter(([, text]) => text)
    .map(([title, text]) => `── ${title}\n${cut(text)}`)
    .join('\n\n')
}

function cut(text) {
  const lines = text
    .replace(
      /^(.+\n)\1{3,}/gm,
      (all, line) => `${line}… the same line ${all.length / line.length - 1} more times\n`,
    )
    .replace(/\n$/, '')
    .replace(/[\r\ufeff\u00a0]/g, (each) => INVISIBLE[each])
    .split('\n')
  const shown =
    lines.length > MOST_LINES
      ? [...lines.slice(0, MOST_LINES - 2), `… ${lines.length - MOST_LINES + 2} more lines`]
      : lines
  return shown.map((line) => (line.length > 2 * WIDTH ? `${line.slice(0, 2 * WIDTH)}…` : line)).join('\n')
}

function fileText(content) {
  if (content === null) return '(deleted)'
  if (content.$bytes) return '(bytes that are not UTF-8 text)'
  return typeof content === 'string' ? content || '(empty)' : jsonText(content)
}

function jsonText(value, indent = '', key = '') {
  const line = JSON.stringify(value, null, 1)
    .replace(/([[{])\n */g, '$1')
    .replace(/\n *([\]}])/g, '$1')
    .replace(/\n */g, ' ')
  if (indent.length + key.length + line.length <= WIDTH || typeof value !== 'object') return key + line
  const isList = Array.isArray(value)
  const inner = Object.entries(value).map(
    ([name, each]) =>
      `${indent}  ${jsonText(each, `${indent}  `, isList ? '' : `${JSON.stringify(name)}: `)}`,
  )
  return `${key}${isList ? '[' : '{'}\n${inner.join(',\n')}\n${indent}${isList ? ']' : '}'}`
}

function withoutUsual(value, other = value) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  const isUsual = ([key, each]) =>
    [USUAL_FIELDS, other].every((fields) => isDeepStrictEqual(fields[key], each))
  return Object.fromEntries(Object.entries(value).filter((entry) => !isUsual(entry)))
}

function variablesText(variables = {}) {
  const given = Object.entries(variables).filter(([, value]) => value !== undefined)
  const texts = given.map(([name, value]) => [
    name,
    typeof value === 'object' ? JSON.stringify(value) : value,
  ])
  return given.length > 0 && stringify(Object.fromEntries(texts), { lineWidth: 0, singleQuote: true })
}

/** The page says that a sample is a check unless it shows otherwise. In a replay, an empty input is never the point. */
function inputsOf({ inputs = {}, recordings, files, api }) {
  if (recordings) return Object.fromEntries(Object.entries(inputs).filter(([, value]) => value !== ''))
  const { mode = files || api || Object.keys(inputs).length > 0 ? 'run' : undefined, ...others } = inputs
  return { mode: mode === 'check' ? undefined : mode, ...others }
}

function receiptText({ costUsd, isPartial, pullRequest, hoursAgo }) {
  const details = [pullRequest && `on pull request ${pullRequest}`, hoursAgo && `${hoursAgo} hours ago`]
  return [`a receipt for ${isPartial ? 'at least ' : ''}$${costUsd}`, ...details.filter(Boolean)].join(', ')
}
