// A registry on loopback for the real npm. Its package starts the real CLI.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import { PINNED_CLI_VERSION as version } from '../../src/primitives/product.js'
import { inJob } from './job.js'
import { realCli } from './parts.js'

export const PACKAGE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`
// npm takes a build for another processor only when forced, as a runner under Rosetta needs it to.
const manifest = { name: PACKAGE, cpu: ['s390x'] }

/** `scripts` gives each published version's executable. */
export const withRegistry = (use, scripts = { [version]: `exec ${realCli()} "$@"` }) =>
  inJob(async (job) => {
    const published = Object.keys(scripts)
    for (const each of published) {
      const files = {
        'package.json': { ...manifest, version: each },
        claude: `#!/bin/sh\n${scripts[each]}\n`,
      }
      job.write(files, `${job.root}/${each}`)
    }
    const folders = published.map((each) => `${job.root}/${each}`)
    await job.start('npm', ['pack', '--offline', '--pack-destination', job.root, ...folders]).done
    const tarballOf = (each) => `${PACKAGE.slice(1).replace('/', '-')}-${each}.tgz`
    const registry = { requests: 0, outages: 0 }
    const server = http.createServer(({ url, headers }, response) => {
      registry.requests++
      if (registry.outages-- > 0) return response.writeHead(503).end()
      if (url.endsWith('.tgz')) return response.end(fs.readFileSync(job.root + url))
      const asked = decodeURIComponent(url.slice(1))
      const versions = Object.fromEntries(
        published.map((each) => [
          each,
          {
            ...manifest,
            name: asked,
            version: each,
            dist: { tarball: `http://${headers.host}/${tarballOf(each)}` },
          },
        ]),
      )
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ name: asked, 'dist-tags': { latest: published.at(-1) }, versions }))
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    job.write({ '.npmrc': `registry=http://127.0.0.1:${server.address().port}/` }, job.home)
    job.write({ '.npmrc': 'registry=http://127.0.0.1:9/' })
    const step = (inputs, spec) =>
      job.step({ inputs: { mode: 'check', path_to_claude_code_executable: '', ...inputs }, ...spec })
    return use(step, registry, job).finally(() => server.close().closeAllConnections())
  })
