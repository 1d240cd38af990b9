import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { PINNED_CLI_VERSION as version } from '../../src/primitives/product.js'
import { expectVerdict } from '../support/expectations.js'
import { realCli, server, servers } from '../support/parts.js'
import { PACKAGE, withRegistry } from '../support/registry.js'

test.concurrent('the CLI comes from the runner’s registry despite an outage, and is reused', () =>
  withRegistry(async (step, registry, job) => {
    registry.outages = 1
    const first = await step()
    expectVerdict(first, '')
    expect(first.log).toContain(`(about 300 MB) into ${job.root}/tools/`)
    registry.requests = 0
    expectVerdict(await step(), '')
    expect(registry.requests).toBe(0)
  }),
)

test.concurrent('two jobs can install into one tool cache at once, by tag or by version', () =>
  withRegistry(async (step, _, job) => {
    for (const each of await Promise.all([
      step({ claude_version: 'latest' }),
      step({ claude_version: `v${version}` }),
    ]))
      expectVerdict(each, '')
    expect(fs.readdirSync(`${job.root}/tools/${PACKAGE.split('/')[1]}`)).toEqual([version])
  }),
)

test.concurrent('a version that does not exist fails setup with npm’s reason', () =>
  withRegistry(async (step) => {
    const failed = await step({ claude_version: '9.9.9' })
    expectVerdict(failed, 'setup')
    expect(failed.findings[0].message).toMatch(/`9\.9\.9` could not be installed.*No matching version/s)
  }),
)

test.concurrent('with no npm on the PATH, the runner’s own is used, and without that the step says so', () =>
  withRegistry(async (step, registry, job) => {
    const folder = `${job.root}/__e/node24`
    const node = `${folder}/bin/node`
    fs.mkdirSync(path.dirname(node), { recursive: true })
    fs.symlinkSync(process.execPath, node)
    const inContainer = {
      env: { PATH: '/nowhere' },
      files: { 'node.cjs': `process.execPath = '${node}'` },
      nodeFlags: ['--require', './node.cjs'],
    }
    const failed = await step({}, inContainer)
    expectVerdict(failed, 'setup')
    expect(failed.findings).toMatchObject([{ fix: expect.stringContaining('actions/setup-node') }])
    expect(registry.requests).toBe(0)

    fs.symlinkSync(path.resolve(process.execPath, '../../lib'), `${folder}/lib`)
    expectVerdict(await step({}, inContainer), '')
  }),
)

/** The real CLI under other numbers, which it also tells its servers. */
const RELEASES = Object.fromEntries(
  [1, 2, 4, 5, 7, 9].map((patch) => [
    `3.0.${patch}`,
    `PATCH=${patch} ${realCli()} "$@" | while IFS= read -r line; do printf '%s\\n' "$line" | sed 's/"${version}"/"3.0.${patch}"/'; done`,
  ]),
)

test.concurrent(
  'compare_version names the first version that differs, and keeps none that it only tried',
  () =>
    withRegistry(async (step, _, job) => {
      const db = { command: 'sh', args: ['-c', 'test "$PATCH" -lt 4 && exec node "$0"', server().args[0]] }
      const inputs = { claude_version: '3.0.1', compare_version: 'latest' }
      const { report, log } = await step(inputs, { files: { '.mcp.json': servers({ db }) } })
      expect(report.changes).toMatchObject([{ subject: 'db', stops_working: true, first_version: '3.0.4' }])
      expect(log.match(/(?<=trying )[\d.]+/g)).toEqual(['3.0.5', '3.0.4', '3.0.2'])
      expect(fs.readdirSync(`${job.root}/tools/${PACKAGE.split('/')[1]}`)).toEqual(['3.0.1', '3.0.9'])
    }, RELEASES),
)
