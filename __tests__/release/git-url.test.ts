// Each way to get the command from the repository's address. None may fetch a package.
import { expect, test } from '@jest/globals'
import { commit } from '../support/git.js'
import { inJob } from '../support/job.js'
import { startMessagesApi } from '../support/messages-api.js'
import { cacheCli, outsideRequestsOf, publish } from './support.js'

const QUIET_NPM = { npm_config_audit: 'false', npm_config_update_notifier: 'false' }

test.concurrent.each([
  [
    'npm install --global',
    'npm install --global "git+$URL#v1" && "$npm_config_prefix/bin/headless-gate" check',
  ],
  ['npx', 'npx --yes "git+$URL#v1" check'],
  ['pre-commit', 'pre-commit run --all-files'],
])('%s gives a command that finds a mistake, and passes its fix', (_, script) =>
  inJob(async (job) => {
    const URL = `file://${publish(job)}`
    const hooks = { repos: [{ repo: URL, rev: 'v1', hooks: [{ id: 'headless-gate' }] }] }
    cacheCli(`${job.home}/.cache/headless-gate`)
    const api = await startMessagesApi()
    const outside = await outsideRequestsOf(async (proxy) => {
      const env = {
        ...proxy,
        ...api.env,
        ...QUIET_NPM,
        URL,
        PATH: process.env.PATH,
        npm_config_prefix: `${job.home}/npm`,
      }
      const checkOf = (settings) => {
        commit(job, { '.pre-commit-config.yaml': hooks, '.claude/settings.json': settings }, job.workspace)
        return job.start('sh', ['-c', script], env).done
      }
      expect(await checkOf('{"model": "opus",}')).toMatchObject({
        exit: 1,
        stdout: expect.stringContaining('.claude/settings.json:1'),
      })
      expect(await checkOf('{"model": "opus"}')).toMatchObject({ exit: 0 })
    }).finally(api.close)
    expect(outside).toEqual([])
  }),
)
