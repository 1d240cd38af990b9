import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { describeStep } from '../../../src/inspect/github/step.js'

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'gate-step-'))
afterAll(() => fs.rmSync(folder, { recursive: true }))

function stepFor(inputs, payload = {}) {
  const file = path.join(folder, 'event.json')
  fs.writeFileSync(file, JSON.stringify({ repository: { id: 1 }, ...payload }))
  return describeStep(inputs, {
    GITHUB_WORKFLOW: 'Review',
    GITHUB_JOB: 'claude',
    GITHUB_ACTION: 'gate',
    GITHUB_EVENT_PATH: file,
  })
}

test('a step without a label has the key under which version 1.0 stored its comments and artifacts', () => {
  expect(stepFor({ matrix: 'null' }).key).toBe('0fbe6d21ce2d')
  expect(stepFor({ matrix: '{"app": "web"}' }).key).toBe('5c9a4570fd76')
})

test('a label tells twins apart', () => {
  expect(new Set([undefined, 'Docs', 'Security'].map((label) => stepFor({ label }).key)).size).toBe(3)
  expect(stepFor({ label: 'API\r\n docs' })).toMatchObject({
    ownLabel: 'API docs',
    label: 'Review / claude / gate / API docs',
  })
})

const created_at = '2026-01-02T03:04:05Z'
const into = (id, number) => ({ number, base: { ref: 'main', repo: { id } } })

test.each([
  [{ pull_request: { ...into(1, 7), created_at } }, { number: 7, baseBranch: 'main', createdAt: created_at }],
  [{ issue: { number: 7, created_at, pull_request: {} } }, { number: 7, createdAt: created_at }],
  [{ issue: { number: 7, created_at } }, undefined],
  [{ workflow_run: { pull_requests: [into(99, 41)] } }, undefined],
  [{ workflow_run: { pull_requests: [into(99, 41), into(1, 7)] } }, { number: 7, baseBranch: 'main' }],
])('the event %j is about %j', (payload, pullRequest) => {
  expect(stepFor({}, payload).pullRequest).toEqual(pullRequest)
})
