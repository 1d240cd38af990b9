import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { Home } from '../../../src/inspect/claude/home.js'
import { preparePlugins } from '../../../src/inspect/load/install-plugins.js'
import { configFor, folderWith } from '../../support/in-process.js'

test('under trust the official marketplace needs no declaration, and a CLI that cannot add it is quoted', async () => {
  const folder = folderWith({ claude: '#!/bin/sh\necho "no network" >&2\nexit 1\n' })
  const executable = path.join(folder, 'claude')
  fs.chmodSync(executable, 0o755)
  const settings = JSON.stringify({ enabledPlugins: { 'code-review@claude-plugins-official': true } })
  const config = await configFor(
    { mode: 'check', trust_workspace: true },
    { '.claude/settings.json': settings },
  )
  const home = new Home(folder, path.join(folder, 'sessions'))

  const installer = { cli: { executable, cwd: folder, env: {} }, home, log() {} }
  const { failedInstalls } = await preparePlugins(installer, config, config.launch)

  expect(JSON.parse(fs.readFileSync(home.file('marketplaces.json'), 'utf8')).extraKnownMarketplaces).toEqual({
    'claude-plugins-official': { source: { source: 'github', repo: 'anthropics/claude-plugins-official' } },
  })
  expect(failedInstalls).toMatchObject([
    { name: 'claude-plugins-official', complaint: 'no network', declared: { isUnused: false } },
  ])
})
