import fs from 'node:fs'
import { expect, jest, test } from '@jest/globals'
import { Home } from '../../../src/inspect/claude/home.js'
import { keepIdentityToken } from '../../../src/inspect/claude/identity.js'
import { folderWith } from '../../support/in-process.js'

test('the token is renewed every four minutes, and a failed renewal keeps the old one', async () => {
  jest.useFakeTimers()
  const tokens = ['first', undefined, 'third']
  const logged = []
  const fetchToken = async () => tokens.shift() ?? Promise.reject(new Error('503'))
  const finished = new AbortController()
  const file = await keepIdentityToken(
    fetchToken,
    new Home(folderWith(), folderWith()),
    (line) => logged.push(line),
    finished.signal,
  )
  await jest.advanceTimersByTimeAsync(4 * 60_000)
  expect([fs.readFileSync(file, 'utf8'), logged]).toEqual(['first', ['The OIDC token was not renewed: 503']])
  await jest.advanceTimersByTimeAsync(4 * 60_000)
  expect(fs.readFileSync(file, 'utf8')).toBe('third')
  finished.abort()
  expect(jest.getTimerCount()).toBe(0)
})
