// Measures the bundled Action beside its baselines; docs/reference.md has the method. Needs Linux, bash and jq.
import fs from 'node:fs'
import { pullRequest } from '../__tests__/support/git.js'
import { inJob } from '../__tests__/support/job.js'
import { startMessagesApi } from '../__tests__/support/messages-api.js'
import {
  API_KEY,
  assistant,
  init,
  jsonl,
  plugin,
  realCli,
  result,
  skill,
} from '../__tests__/support/parts.js'

const PRINT = '-p --output-format stream-json --verbose'
const PEAK_RECORDER = `const fs = require('node:fs')
process.on('exit', () => fs.writeFileSync('peak', /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]))`

const range = (length) => Array.from({ length }, (_, index) => index)
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

const action = (inputs, files, api, sides) => () =>
  inJob(async (job) => {
    const nodeFlags = ['--require', './peak.cjs']
    const step = await job.step({
      nodeFlags,
      api,
      env: sides && pullRequest(job, sides).env,
      files: { 'peak.cjs': PEAK_RECORDER, ...files },
      inputs: { upload_artifact: false, ...inputs },
    })
    if (step.exit !== 0) throw new Error(step.log.slice(-2000))
    return { seconds: step.seconds, megabytes: job.read('peak') / 1024 }
  })

const shell = (script) => () =>
  inJob(async (job) => {
    const api = await startMessagesApi()
    const startedAt = performance.now()
    const { exit, stderr } = await job.start('bash', ['-o', 'pipefail', '-c', script], {
      ...api.env,
      ANTHROPIC_API_KEY: API_KEY,
    }).done
    const seconds = (performance.now() - startedAt) / 1000
    api.close()
    if (exit !== 0) throw new Error(stderr)
    return { seconds }
  })

/** The contenders take turns, so that a slow minute hits them all. */
async function medians(rounds, ...contenders) {
  const samples = contenders.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) samples[index].push(await contender())
  }
  return samples.map((all) => ({
    seconds: median(all.map((one) => one.seconds)),
    megabytes: median(all.map((one) => one.megabytes)),
  }))
}

const source = 'export const sum = (items) => items.reduce((a, b) => a + b, 0) // "adds"\n'.repeat(60)
const toolCall = [
  assistant([{ type: 'tool_use', id: 'read', name: 'Read', input: { file_path: 'src/sum.js' } }]),
  {
    type: 'user',
    message: { content: [{ type: 'tool_result', tool_use_id: 'read', content: source }] },
    tool_use_result: { content: source },
  },
]

/** The real CLI, with this much tool traffic put before its answer. */
function floodingCli(job, megabytes) {
  const traffic = `${job.workspace}/traffic-${megabytes}`
  const batch = jsonl(...toolCall).repeat(100)
  for (let size = 0; size < megabytes * 1e6; size += batch.length) fs.appendFileSync(traffic, batch)
  const insert = `while IFS= read -r line; do case $line in *'"type":"assistant"'*) cat ${traffic};; esac; printf '%s\\n' "$line"; done`
  job.write({ [`cli-${megabytes}`]: `#!/bin/bash\n${realCli()} "$@" | ${insert}\n` })
  return `${job.workspace}/cli-${megabytes}`
}

/** A marketplace whose plugins each have a skill, an agent and a command. */
function check(count, plugin_dirs = '') {
  const names = range(count).map((index) => `plugin-${index}`)
  const list = {
    name: 'shop',
    owner: { name: 'Tests' },
    plugins: names.map((name) => ({ name, source: `./all/${name}` })),
  }
  const plugins = names.map((name) =>
    plugin(`all/${name}`, { 'agents/critic.md': skill('critic'), 'commands/ship.md': skill('ship') }),
  )
  const files = Object.assign({ '.claude-plugin/marketplace.json': list }, ...plugins)
  return action({ mode: 'check', plugin_dirs, required_plugins: names.at(-1) }, files)
}

function replay(count) {
  const stream = (session_id) =>
    jsonl(
      ...[init(), ...range(20).flatMap(() => toolCall), result()].map((event) => ({ ...event, session_id })),
    )
  const files = range(count).map((index) => [`${index}/stream.jsonl`, stream(`session-${index}`)])
  return action({ mode: 'replay', stream_file: '*/stream.jsonl' }, Object.fromEntries(files))
}

async function printHardBudget(further) {
  const read = { tool: 'Read', input: { file_path: 'sum.js' } }
  const runs = [0, further].flatMap((reads) =>
    [false, true].map((hard_budget) =>
      action({ max_cost_usd: 10, hard_budget }, { 'sum.js': source }, [
        ...Array(reads).fill(read),
        { text: 'done' },
      ]),
    ),
  )
  const [one, oneMetered, many, manyMetered] = (await medians(7, ...runs)).map(
    ({ seconds }) => seconds * 1000,
  )
  const added = oneMetered - one
  const each = (manyMetered - many - added) / further
  console.log(
    `hard_budget adds ${added.toFixed(0)} ms to one turn, and ${each.toFixed(1)} ms to each further request`,
  )
}

function print(name, [measured, baseline], unit, bound) {
  const ratio = measured[unit] / baseline[unit]
  console.log(
    `${name}: ${measured[unit].toFixed(2)} / ${baseline[unit].toFixed(2)} ${unit} = ${ratio.toFixed(2)} ${bound ? ` (at most ${bound})` : ''}`,
  )
  if (ratio > bound) process.exitCode = 1
}

print(
  'One turn / bare claude -p',
  await medians(15, action({}), shell(`echo hi | ${realCli()} ${PRINT}`)),
  'seconds',
  4.5,
)
await printHardBudget(40)
await inJob(async (scratch) => {
  const [small, large] = [50, 500].map((megabytes) => floodingCli(scratch, megabytes))
  const pipeline = shell(`echo hi | ${large} ${PRINT} | tee raw | jq -c 'select(.type == "result")'`)
  const flooded = (cli) => action({ path_to_claude_code_executable: cli })
  const [ofSmall, ofLarge, ofPipeline] = await medians(3, flooded(small), flooded(large), pipeline)
  print('500 MB / tee | jq', [ofLarge, ofPipeline], 'seconds', 1.25)
  print('Peak memory at 500 MB / at 50 MB', [ofLarge, ofSmall], 'megabytes', 2)
})
for (const [how, folder] of [
  ['a marketplace', ''],
  ['plugin_dirs', 'all'],
]) {
  const [one, hundred, thousand] = await medians(3, ...[1, 100, 1000].map((count) => check(count, folder)))
  print(`check on 100 plugins of ${how} / on 1`, [hundred, one], 'seconds', 2.5)
  print(`check on 1,000 plugins of ${how} / on 100`, [thousand, hundred], 'seconds', 10)
  print('Its peak memory', [thousand, hundred], 'megabytes', 10)
}
const rehearsing = (count) =>
  action(
    {
      mode: 'check',
      must_deny: range(count)
        .map((index) => `Bash(touch made-${index})`)
        .join('\n'),
    },
    { '.claude/settings.json': { permissions: { deny: ['Bash(touch:*)'] } } },
  )
print(
  'check with 50 rehearsed calls / with none',
  await medians(5, rehearsing(50), rehearsing(0)),
  'seconds',
  10,
)
const checking = (files, inputs, sides) => action({ mode: 'check', ...inputs }, files, undefined, sides)
const withRules = (list, count, rule) => ({
  '.claude/settings.json': { permissions: { [list]: range(count).map(rule) } },
})
const guarded = withRules('deny', 100, (index) => `Bash(tool-${index} purge --all:*)`)
const dropped = (count) => checking(withRules('allow', count, (index) => `Bash(tool-${index}`))
const packages = Object.fromEntries(
  range(200).flatMap((index) => [
    [`apps/${index}/CLAUDE.md`, '# App\n'],
    [`apps/${index}/.claude/skills/build/SKILL.md`, skill('build')],
  ]),
)
const proposal = { base: { ...packages, ...guarded }, head: { '.claude/settings.json': {} } }
for (const [name, measured, baseline, bound] of [
  [
    'with rehearse_guards on 100 deny rules / without',
    checking(guarded, { rehearse_guards: true }),
    checking(guarded),
    30,
  ],
  [
    'with its base / without',
    checking({}, {}, proposal),
    checking({}, { compare_with_base: false }, proposal),
    2.5,
  ],
  ['on 200 packages / on none', checking(packages), checking({}), 2],
  ['on 4,000 dropped rules / on 400', dropped(4000), dropped(400), 6],
])
  print(`check ${name}`, await medians(3, measured, baseline), 'seconds', bound)
print('replay of 250 streams / of 25', await medians(3, replay(250), replay(25)), 'seconds', 10)
