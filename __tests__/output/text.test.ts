import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { logLine } from '../../src/primitives/log-text.js'
import { codeBlock, prose, table } from '../../src/output/render/markdown-text.js'

// prettier-ignore
const PIECES = [
  '`', '``', '```', '\\', '|', '\n', '\r', ' ', '    ', '<img src=x>', '</details>', '<!--', '![a](b)', '[a]: b', '*', '_', '~~',
  '#', '#12', '- ', '1. ', '> ', '---', '=', '@team', '&lt;', 'https://a.example', 'www.a.example', '::error::', ':', '##[', '\u001b[31m', '\0', 'a',
]
const hostile = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 })
const html = (markdown) => new MarkdownIt({ html: true }).render(markdown)
const tagsIn = (markdown) =>
  html(markdown)
    .match(/<[^>]*>/g)
    ?.filter((tag) => !tag.includes('code')) ?? []
const forAnyText = (check) => fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 3000 })

test('any text stays one log line, with no command and no control character', () =>
  forAnyText((text) => void expect(logLine(text)).not.toMatch(/^\s*::|##\[|\p{Cc}/u)))

test('any text stays text in a paragraph, with no mention and no link', () =>
  forAnyText((text) => {
    const markdown = prose(text)
    expect(tagsIn(`${markdown}.`)).toEqual(['<p>', '</p>'])
    expect(html(markdown).replace(/<code>.*?<\/code>/g, ' ')).not.toMatch(/(^|\W)@\w|#\d/)
    expect(markdown.replace(/\\.|`[^`]+`/g, ' ')).not.toMatch(/:\/\/|www\./)
  }))

test('any text stays in its cell', () =>
  forAnyText(
    (text) => void expect(html(table(['a', 'b'], [[prose(text), 'last']]))).toContain('<td>last</td>'),
  ))

test('any text stays in its code block', () =>
  forAnyText(
    (text) => void expect(tagsIn(`${codeBlock(text)}\n\nafter`)).toEqual(['<pre>', '</pre>', '<p>', '</p>']),
  ))
