// What the runner gives a step to work with.
import { mkdirSync, mkdtempSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Environment } from '../../config/credentials.js'
import type { RawInputs } from '../../config/inputs.js'
import type { Host } from '../../inspect/sources/source.js'

/** Every input that the step was given. `core.getInput` cannot list those that we do not know. */
export function rawInputs(): RawInputs {
  const given = Object.entries(process.env).filter(([name]) => /^INPUT_[^a-z]+$/.test(name))
  return Object.fromEntries(given.map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value]))
}

export function runnerWorkspace(): string {
  return process.env.GITHUB_WORKSPACE ?? process.cwd()
}

function jobFolder(): string {
  return path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), 'headless-gate')
}

export function newOutputFolder(): string {
  mkdirSync(jobFolder(), { recursive: true })
  return mkdtempSync(path.join(jobFolder(), `step-${process.pid}-`))
}

export function runnerHost(outputFolder: string, env: Environment, cancelled: AbortSignal): Host {
  return {
    env,
    workspace: runnerWorkspace(),
    privateFolder: `${outputFolder}-private`,
    spendFile: `${outputFolder}-spend.json`,
    sessionsFolder: path.join(jobFolder(), 'sessions'),
    toolCache: process.env.RUNNER_TOOL_CACHE ?? path.join(jobFolder(), 'tools'),
    cancelled,
    print: (lines) => void process.stdout.write(`${lines.join('\n')}\n`),
    fetchIdentityToken: async (audience) => (await import('@actions/core')).getIDToken(audience),
  }
}
