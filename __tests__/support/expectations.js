import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@jest/globals'
import { API_KEY, GITHUB_TOKEN } from './parts.js'

/** Every surface of a step agrees on which gates failed, and none holds a credential. */
export function expectVerdict(step, failedGates) {
  const messages = step.findings.filter(({ level }) => level === 'fail').map(({ message }) => message)
  expect({ failed: step.outputs.failed_gates, messages }).toEqual({
    failed: failedGates,
    messages: failedGates ? messages : [],
  })
  expect(step.exit).toBe(failedGates ? 1 : 0)
  expect(step.outputs.conclusion).toBe(failedGates ? 'failure' : 'success')
  expect(step.annotations.some(({ level }) => level === 'error')).toBe(failedGates !== '')
  expect(step.summary).toMatch(failedGates ? /^### ❌/ : /^### ✅/)
  expectNowhere(step, API_KEY, GITHUB_TOKEN)
}

/** Markdown as a reader sees it, near enough. */
const asRead = (markdown) =>
  markdown
    .replace(/\\(\W|_)/g, '$1')
    .replaceAll('&#8203;', '')
    .replaceAll('&#96;', '`')

export function expectNowhere({ artifact, outputs, summary, comments = [], log }, ...secrets) {
  const files = Object.entries(outputs).filter(
    ([name, file]) => name.endsWith('_file') && fs.existsSync(file),
  )
  const surfaces = [
    ...Object.values(artifact),
    ...Object.values(outputs),
    ...files.map(([, file]) => fs.readFileSync(file, 'utf8')),
    ...[summary, ...comments].flatMap((markdown) => [markdown, asRead(markdown)]),
    log.replace(/^::add-mask::.*$/gm, ''),
  ]
  expect(secrets.filter((secret) => surfaces.some((text) => text.includes(secret)))).toEqual([])
}

export const eventsOf = (step) =>
  step.artifact['stream.jsonl']
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 3000) throw new Error(`never true: ${condition}`)
    await sleep(20)
  }
}
