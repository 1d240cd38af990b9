// The real npm installs from a registry on loopback, whose package starts the real CLI.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { PINNED_CLI_VERSION as version } from '../../src/base/product.js'
import { expectVerdict } from '../support/expectations.js'
import { inJob } from '../support/job.js'
import { realCli } from '../support/parts.js'

const name = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`
// npm takes a build for another processor only when forced, as a runner under Rosetta needs it to.
const manifest = { name, version, cpu: ['s390x'] }

const withRegistry = (use) =>
  inJob(async (job) => {
    job.write(
      { 'package/package.json': manifest, 'package/claude': `#!/bin/sh\nexec ${realCli()} "$@"\n` },
      job.root,
    )
    await job.start('tar', ['-C', job.root, '-czf', `${job.root}/cli.tgz`, 'package']).done
    const registry = { requests: 0, outages: 0 }
    const server = http.createServer(({ url, headers }, response) => {
      registry.requests++
      if (registry.outages-- > 0) return response.writeHead(503).end()
      if (url.endsWith('.tgz')) return response.end(fs.readFileSync(`${job.root}/cli.tgz`))
      const asked = decodeURIComponent(url.slice(1))
      const versions = {
        [version]: { ...manifest, name: asked, dist: { tarball: `http://${headers.host}/cli.tgz` } },
      }
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ name: asked, 'dist-tags': { latest: version }, versions }))
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    job.write({ '.npmrc': `registry=http://127.0.0.1:${server.address().port}/` }, job.home)
    job.write({ '.npmrc': 'registry=http://127.0.0.1:9/' })
    const step = (inputs, spec) =>
      job.step({ inputs: { mode: 'check', path_to_claude_code_executable: '', ...inputs }, ...spec })
    await use(step, registry, job).finally(() => server.close().closeAllConnections())
  })

test.concurrent('the CLI comes from the runner’s registry despite an outage, and is reused', () =>
  withRegistry(async (step, registry) => {
    registry.outages = 1
    expectVerdict(await step(), '')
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
    expect(fs.readdirSync(`${job.root}/tools/${name.split('/')[1]}`)).toEqual([version])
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
