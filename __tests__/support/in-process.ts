// Runs the pipeline in this process, on recorded events.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll } from '@jest/globals'
import { readConfig } from '../../src/config/config.js'
import { secretsOfStep } from '../../src/config/secrets.js'
import { runPipeline } from '../../src/entry/pipeline.js'
import { Redactor } from '../../src/primitives/redact/redactor.js'
import { DEBUG_LOGGING, noteCheckedRules } from './checked-rules.js'
import { stopIfCollecting } from './collector.js'
import { jsonl } from './parts.js'

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'gate-unit-')))
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }))

export function folderWith(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, 'case-'))
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.writeFileSync(path.join(folder, name), content)
  }
  return folder
}

const asText = (inputs) =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [
      name,
      typeof value === 'object' ? JSON.stringify(value) : String(value),
    ]),
  )

export const configFor = (inputs, files = {}, env = {}) => readConfig(asText(inputs), env, folderWith(files))

export async function replayFiles(files, inputs = {}, outputFolder = undefined) {
  stopIfCollecting({ recordings: files, inputs })
  const raw = asText({ mode: 'replay', stream_file: '**/*.json*', ...inputs })
  const config = await configFor(raw, files)
  return runJob({ config, outputFolder, redactor: new Redactor(secretsOfStep(raw, {})) })
}

export async function runJob(job) {
  stopIfCollecting()
  const log = []
  const host = {
    env: DEBUG_LOGGING,
    cancelled: new AbortController().signal,
    print: (lines) => log.push(...lines),
  }
  return noteCheckedRules(await runPipeline({ host, ...job }), log.join('\n'))
}

export const replay = (events, inputs = {}) => replayFiles({ 'run.jsonl': jsonl(...events) }, inputs)

export const gate = (report, id) => report.gates.find((each) => each.id === id)

export const messages = (report, id) => gate(report, id).findings.map(({ message }) => message)

/** The gates that failed or warned, such as "mcp:fail api:warn". */
export const trouble = (report) =>
  report.gates
    .filter(({ status }) => status === 'fail' || status === 'warn')
    .map(({ id, status }) => `${id}:${status}`)
    .join(' ')
