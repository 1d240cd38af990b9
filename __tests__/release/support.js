// This repository as a release would publish it, and a network that leads nowhere.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { PINNED_CLI_VERSION } from '../../src/primitives/product.js'
import { commit, git } from '../support/git.js'
import { refuseStaleBundle } from '../support/job.js'
import { realCli, ROOT } from '../support/parts.js'

/** A git repository of the work tree's files, with the tag `v1`. */
export function publish(job) {
  refuseStaleBundle()
  const folder = path.join(job.root, 'headless-gate')
  const names = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')
  for (const name of names.filter((each) => each && fs.existsSync(path.join(ROOT, each))))
    fs.cpSync(path.join(ROOT, name), path.join(folder, name))
  commit(job, {}, folder)
  git(folder, 'tag', 'v1')
  return folder
}

/** Puts the pinned CLI where an earlier step would have installed it. */
export function cacheCli(toolCache) {
  const folder = path.join(toolCache, `claude-code-${process.platform}-${process.arch}`, PINNED_CLI_VERSION)
  fs.mkdirSync(folder, { recursive: true })
  fs.symlinkSync(realCli(), path.join(folder, 'claude'))
}

/** Runs `use` with the variables of a proxy that refuses everything, and gives the addresses that it was asked for. */
export async function outsideRequestsOf(use) {
  const requests = []
  const proxy = http
    .createServer(({ url }, response) => {
      requests.push(url)
      response.writeHead(403).end()
    })
    .on('connect', ({ url }, socket) => {
      requests.push(url)
      socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n')
    })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${proxy.address().port}`
  try {
    await use({ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1' })
    return requests
  } finally {
    proxy.close().closeAllConnections()
  }
}
