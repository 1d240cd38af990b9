// Runs each workflow of the README, as it is written, under act: a second runner beside our stand-in for GitHub's.
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { workflowsIn } from '../../scripts/doc-workflows.js'
import { REPOSITORY } from '../../src/primitives/product.js'
import { git, pullRequest } from '../support/git.js'
import { inJob } from '../support/job.js'
import { startMessagesApi } from '../support/messages-api.js'
import { API_KEY, assistant, bash, GITHUB_TOKEN, init, result, say } from '../support/parts.js'
import { cacheCli, outsideRequestsOf, publish } from './support.js'

const WORKFLOWS = workflowsIn('README.md')
const SETTINGS = '.claude/settings.json'
const PROJECT = { 'CLAUDE.md': '# App\n', [SETTINGS]: { permissions: { deny: ['Read(./.env)'] } } }
const OURS = `${REPOSITORY}@v1`
const FROM_THE_JOB = [
  'GITHUB_API_URL',
  'GITHUB_SERVER_URL',
  'GITHUB_REPOSITORY',
  'ACTIONS_RESULTS_URL',
  'ACTIONS_RUNTIME_TOKEN',
]

const stepsOf = (workflow) => Object.values(parse(workflow).jobs).flatMap(({ steps }) => steps)

/** The commands that the workflow's `must_call` asks of the model. */
const commandsOf = (steps) =>
  steps.flatMap((step) =>
    [...(step.with?.must_call ?? '').matchAll(/^Bash\((.+?)(?:[: ]\*)?\)/gm)].map(([, command]) => command),
  )

/** An action that only leaves the `execution_file` of a good run, as the official ones do. */
function officialAction(job, commands) {
  const calls = commands.flatMap((command, index) => [
    assistant([{ type: 'tool_use', id: `toolu_${index}`, name: 'Bash', input: { command } }]),
    {
      type: 'user',
      session_id: 'one',
      message: { content: [{ type: 'tool_result', tool_use_id: `toolu_${index}`, content: '' }] },
    },
  ])
  const folder = path.join(job.root, 'official')
  const action = {
    outputs: { execution_file: { value: `${folder}/execution.json` } },
    runs: { using: 'composite', steps: [{ run: 'true', shell: 'sh' }] },
  }
  job.write(
    { 'action.yml': action, 'execution.json': [init({ tools: ['Bash'] }), ...calls, assistant(), result()] },
    folder,
  )
  return folder
}

/** act would fetch any other action from GitHub. It does the work of actions/checkout itself. */
function localActions(job, steps) {
  return steps.flatMap(({ uses }) => {
    if (!uses || uses.startsWith('actions/checkout@')) return []
    if (uses === OURS) return `${uses}=${job.root}/headless-gate`
    if (uses.startsWith('anthropics/')) return `${uses}=${officialAction(job, commandsOf(steps))}`
    throw new Error(`This test has no stand-in for ${uses}.`)
  })
}

/** Runs the workflow on a pull request that changes these files. */
const underAct = (workflow, head) =>
  inJob(async (job) => {
    const steps = stepsOf(workflow)
    const { env: event } = pullRequest(job, { base: PROJECT, head })
    // act's checkout copies files only, and git needs the folder of refs.
    git(job.workspace, 'branch', 'work')
    const runner = job.runnerEnv({ event: 'pull_request' })
    const api = await startMessagesApi([...commandsOf(steps).map((each) => bash(each)), say('Fine.')])
    publish(job)
    cacheCli(`${job.root}/act/tool_cache`)
    job.write({ 'workflow.yml': workflow, 'bin/gh': '#!/bin/sh\n' }, job.root)
    const variables = { ...Object.fromEntries(FROM_THE_JOB.map((name) => [name, runner[name]])), ...api.env }
    const flags = [
      ...[
        '--detect-event',
        '--json',
        '--workflows',
        `${job.root}/workflow.yml`,
        '--eventpath',
        event.GITHUB_EVENT_PATH,
      ],
      ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
      ...['--action-offline-mode', '--action-cache-path', `${job.root}/act`],
      ...['--secret', `ANTHROPIC_API_KEY=${API_KEY}`, '--secret', `GITHUB_TOKEN=${GITHUB_TOKEN}`],
      ...localActions(job, steps).flatMap((each) => ['--local-repository', each]),
      ...Object.entries(variables).flatMap((pair) => ['--env', pair.join('=')]),
    ]
    let ended
    const outside = await outsideRequestsOf(async (proxy) => {
      const PATH = `${job.root}/bin${path.delimiter}${process.env.PATH}`
      ended = await job.start('act', flags, { ...proxy, PATH, ACT_DISABLE_VERSION_CHECK: '1' }).done
    }).finally(api.close)
    expect(outside).toEqual([])
    const lines = ended.stdout.match(/^\{.*/gm)?.map((line) => JSON.parse(line)) ?? []
    return {
      exit: ended.exit,
      log: lines.map(({ msg }) => msg.trimEnd()).join('\n') + ended.stderr,
      conclusions: lines.flatMap(({ command, name, arg }) =>
        command === 'set-output' && name === 'conclusion' ? arg : [],
      ),
      comments: job.github.comments.map(({ body }) => body),
    }
  })

test('the `node` that act finds is the one that GitHub runs the Action on', () =>
  inJob(async (job) => {
    const { stdout } = await job.start('node', ['--version'], { PATH: process.env.PATH }).done
    expect(stdout).toMatch(/^v24\./)
  }))

test.concurrent.each(WORKFLOWS)('%s is green on a harmless pull request', async (_, workflow) => {
  const ours = stepsOf(workflow).filter(({ uses }) => uses === OURS)
  const { exit, log, conclusions, comments } = await underAct(workflow, { 'CLAUDE.md': '# The app\n' })
  if (exit !== 0) throw new Error(log)
  expect(conclusions).toEqual(ours.map(() => 'success'))
  if (ours.some((step) => step.with?.comment === 'always')) expect(comments).toHaveLength(1)
})

test.concurrent('its check is red on a pull request that breaks the settings', async () => {
  const [, workflow] = WORKFLOWS.find(([, each]) => each.includes('mode: check'))
  const { exit, log, conclusions } = await underAct(workflow, { [SETTINGS]: '{,}' })
  // Only the base commit has this rule.
  expect(log).toContain('Read(./.env)')
  expect([exit, conclusions]).toEqual([1, ['failure']])
})
