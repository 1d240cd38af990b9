// A registry on loopback for the real npm. Its package starts the real CLI.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import { PINNED_CLI_VERSION as version } from '../../src/base/product.js'
import { inJob } from './job.js'
import { realCli } from './parts.js'

export const PACKAGE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`
// npm takes a build for another processor only when forced, as a runner under Rosetta needs it to.
const manifest = { name: PACKAGE, version, cpu: ['s390x'] }

export const withRegistry = (use) =>
  inJob(async (job) => {
    job.write(
      { 'package/package.json': manifest, 'package/claude': `#!/bin/sh\nexec ${realCli()} "$@"\n` },
      job.root,
    )
    const packed = await job.start('npm', ['pack', '--offline', `${job.root}/package`]).done
    fs.renameSync(`${job.workspace}/${packed.stdout.trim()}`, `${job.root}/cli.tgz`)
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
    return use(step, registry, job).finally(() => server.close().closeAllConnections())
  })
