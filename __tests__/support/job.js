// Stands in for the runner. Each step gets an environment built from scratch and a scripted API on loopback.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { unzipSync } from 'fflate'
import { parse } from 'yaml'
import { isBundleCurrent } from '../../scripts/fingerprint.js'
import { CHECKED_LINE, DEBUG_LOGGING, noteCheckedRules } from './checked-rules.js'
import { stopIfCollecting } from './collector.js'
import { startGitHub } from './github.js'
import { startMessagesApi } from './messages-api.js'
import { API_KEY, GITHUB_TOKEN, realCli, ROOT } from './parts.js'

const ACTION = parse(fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8'))
const STEP_FILES = ['OUTPUT', 'STATE', 'STEP_SUMMARY', 'ENV', 'PATH']

let isBundleKnownCurrent = false

/** Runs `use` with a new job, and removes the job afterwards. */
export async function inJob(use) {
  const job = new Job(await startGitHub())
  try {
    return await use(job)
  } finally {
    job.github.close()
    fs.rmSync(job.root, { recursive: true, force: true, maxRetries: 3 })
  }
}

export const runStep = (spec) => inJob((job) => job.step(spec))

class Job {
  root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'gate-job-')))
  workspace = path.join(this.root, 'workspace')
  home = path.join(this.root, 'home')
  temp = path.join(this.root, 'temp')

  constructor(github) {
    this.github = github
    for (const folder of [this.workspace, this.home, this.temp]) fs.mkdirSync(folder)
  }

  /** Objects become JSON, and a `#!` line makes a file executable. */
  write(files, folder = this.workspace) {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(folder, name)
      const data =
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2)
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.writeFileSync(file, data, { mode: String(data).startsWith('#!') ? 0o755 : 0o644 })
    }
  }

  read(name) {
    return fs.readFileSync(path.join(this.workspace, name), 'utf8')
  }

  get baseEnv() {
    const PATH = [path.dirname(process.execPath), '/usr/bin', '/bin'].join(path.delimiter)
    return { PATH, HOME: this.home, TMPDIR: this.temp, LANG: 'C.UTF-8' }
  }

  /** Starts a program in the workspace. `done` settles with its exit code and output. */
  start(program, args, env) {
    stopIfCollecting()
    if (args.some((word) => word.includes(path.join(ROOT, 'dist')))) refuseStaleBundle()
    const child = spawn(program, args, { cwd: this.workspace, env: { ...this.baseEnv, ...env } })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
    const done = once(child, 'close').then(([code, signal]) => ({ exit: code ?? signal, ...output }))
    return { child, output, done }
  }

  /** Writes a spec's `files`, and its `links` from name to target. */
  lay(spec) {
    stopIfCollecting({ ...spec, artifacts: this.github.artifacts })
    const { files = {}, links = {} } = spec
    this.write(files)
    for (const [name, target] of Object.entries(links))
      fs.symlinkSync(target, path.join(this.workspace, name))
  }

  /** The variables that the runner gives a step. */
  stepEnv(spec, api) {
    return { ...this.baseEnv, ...this.runnerEnv(spec), ...api.env, ...inputVariables(spec), ...spec.env }
  }

  /** Runs the bundled Action. `during(child, api)` runs beside the main step, to cancel it for instance. */
  async step(spec = {}) {
    this.lay(spec)
    refuseStaleBundle()
    const api = await startMessagesApi(spec.api, spec.subagents)
    const folder = fs.mkdtempSync(path.join(this.root, 'step-'))
    this.write(Object.fromEntries(STEP_FILES.map((name) => [name, ''])), folder)
    const stepFiles = Object.fromEntries(
      STEP_FILES.map((name) => [`GITHUB_${name}`, path.join(folder, name)]),
    )
    const env = { ...stepFiles, ...this.stepEnv(spec, api) }
    const earlierArtifacts = this.github.artifacts.length

    const startedAt = performance.now()
    const running = this.start(
      process.execPath,
      [...(spec.nodeFlags ?? []), path.join(ROOT, ACTION.runs.main)],
      env,
    )
    const [main] = await Promise.all([running.done, spec.during?.(running.child, api)])
    const state = Object.entries(readPairs(stepFiles.GITHUB_STATE)).map(([name, value]) => [
      `STATE_${name}`,
      value,
    ])
    const post = await this.start(process.execPath, [path.join(ROOT, ACTION.runs.post)], {
      ...env,
      ...Object.fromEntries(state),
    }).done
    const seconds = (performance.now() - startedAt) / 1000
    api.close()

    const log = [main, post].map(({ stdout, stderr }) => stdout + stderr).join('')
    const outputs = readPairs(stepFiles.GITHUB_OUTPUT)
    const zips = this.github.artifacts.slice(earlierArtifacts).flatMap(({ zip }) => zip ?? [])
    const uploaded = zips.flatMap((zip) =>
      Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]),
    )
    const report = outputs.report_file && JSON.parse(fs.readFileSync(outputs.report_file, 'utf8'))
    return {
      exit: main.exit,
      seconds,
      log: log.replace(CHECKED_LINE, ''),
      outputs,
      report: noteCheckedRules(report, log),
      requests: api.requests,
      summary: fs.readFileSync(stepFiles.GITHUB_STEP_SUMMARY, 'utf8'),
      comments: this.github.comments.map(({ body }) => body),
      artifact: Object.fromEntries(uploaded),
      annotations: [...log.matchAll(/^::(error|warning)\b(.*?)::(.*)$/gm)].map(([, level, place, text]) => ({
        level,
        place,
        text: text.replaceAll('%0A', '\n'),
      })),
      findings: findingsOf(report),
    }
  }

  runnerEnv({
    event = 'push',
    run = 1,
    attempt = 1,
    branch = event === 'pull_request' ? 'topic' : 'main',
    isFork = false,
    id = 'gate',
  }) {
    const commit = (run * 0x9e3779b1).toString(16).padEnd(40, '0')
    const pull = event.startsWith('pull_request') && {
      pull_request: { number: 7, head: { sha: commit }, base: { ref: 'main' } },
    }
    this.write({ 'event.json': pull || {} }, this.root)
    this.github.runs.set(run, {
      id: run,
      repository_id: 1,
      head_repository_id: isFork ? 2 : 1,
      head_branch: branch,
    })
    const scope = Buffer.from(JSON.stringify({ scp: `Actions.Results:${run}:job` })).toString('base64url')
    return {
      ...DEBUG_LOGGING,
      GITHUB_ACTIONS: 'true',
      RUNNER_TEMP: this.temp,
      RUNNER_TOOL_CACHE: path.join(this.root, 'tools'),
      GITHUB_WORKSPACE: this.workspace,
      GITHUB_REPOSITORY: 'acme/app',
      GITHUB_WORKFLOW: 'Review',
      GITHUB_JOB: 'claude',
      GITHUB_ACTION: id,
      GITHUB_RUN_ID: String(run),
      GITHUB_RUN_ATTEMPT: String(attempt),
      GITHUB_SHA: commit,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: path.join(this.root, 'event.json'),
      GITHUB_SERVER_URL: 'http://github.localhost',
      GITHUB_API_URL: this.github.url,
      ACTIONS_RESULTS_URL: this.github.url,
      ACTIONS_RUNTIME_TOKEN: `e30.${scope}.signature-of-the-runner`,
    }
  }
}

export const findingsOf = (report) =>
  (report?.gates ?? []).flatMap(({ id, findings }) => findings.map((finding) => ({ gate: id, ...finding })))

export function refuseStaleBundle() {
  isBundleKnownCurrent ||= isBundleCurrent()
  if (!isBundleKnownCurrent)
    throw new Error('This runs dist/, which was not made from the current source. Run `npm run bundle`.')
}

function inputVariables({ inputs = {}, matrix = null }) {
  const mode = inputs.mode ?? 'run'
  const given = {
    github_token: GITHUB_TOKEN,
    matrix: JSON.stringify(matrix),
    path_to_claude_code_executable: realCli(),
    ...(mode === 'run' && { prompt: 'Review the change.', anthropic_api_key: API_KEY }),
    ...inputs,
  }
  const unknown = Object.keys(given).find((name) => !(name in ACTION.inputs))
  if (unknown) throw new Error(`action.yml has no input ${unknown}`)
  const variables = Object.entries(ACTION.inputs).map(([name, input]) => {
    const value = given[name] ?? input.default ?? ''
    return [`INPUT_${name.toUpperCase()}`, typeof value === 'object' ? JSON.stringify(value) : String(value)]
  })
  return Object.fromEntries(variables)
}

function readPairs(file) {
  const blocks = fs.readFileSync(file, 'utf8').matchAll(/^(\w+)<<(\S+)\r?\n(.*?)\r?\n\2$/gms)
  return Object.fromEntries([...blocks].map(([, name, , value]) => [name, value]))
}
