import { expect, test } from '@jest/globals'
import { bisect, versionsBetween } from '../../src/compare/bisect.js'

const VERSIONS = Array.from({ length: 65 }, (_, patch) => `2.1.${patch}`)
const change = (name) => ({ kind: 'call', name, action: 'changed', effect: 'widens' })

async function search(firsts, { silent = [], mostTries = Infinity } = {}) {
  const tried = []
  const stop = new AbortController()
  const tryVersion = async (version) => {
    if (tried.push(version) >= mostTries) stop.abort()
    const patch = VERSIONS.indexOf(version)
    const changes = Object.keys(firsts).filter((name) => patch >= firsts[name])
    return silent.includes(patch) ? undefined : { changes: changes.map(change), notCompared: [] }
  }
  const found = await bisect(Object.keys(firsts).map(change), VERSIONS, tryVersion, stop.signal)
  return { since: found.map(({ since }) => since), tried }
}

test('the versions between two are in the order that leads from one to the other', () => {
  const published = ['2.1.100', '2.1.9', '2.1.10', '2.1.11-beta.1', '2.1.8', '2.2.0', '2.1.99']
  expect(versionsBetween('2.1.9', '2.1.100', published)).toEqual(['2.1.9', '2.1.10', '2.1.99', '2.1.100'])
  expect(versionsBetween('2.1.100', '2.1.9', published)).toEqual(['2.1.100', '2.1.99', '2.1.10', '2.1.9'])
})

test.each([1, 17, 32, 64])('the first version is found in six tries, when it is number %i', async (first) => {
  const { since, tried } = await search({ a: first })
  expect([since, tried.length]).toEqual([[{ first: `2.1.${first}` }], 6])
})

test('each difference gets its own first version, and no version is tried twice', async () => {
  const { since, tried } = await search({ a: 5, b: 50, c: 5 })
  expect(since.map(({ first }) => first)).toEqual(['2.1.5', '2.1.50', '2.1.5'])
  expect([tried.length, new Set(tried).size]).toEqual([11, 11])
})

test('a version that cannot tell is passed over, or stays in the range', async () => {
  expect((await search({ a: 50 }, { silent: [32] })).since).toEqual([{ first: '2.1.50' }])
  expect((await search({ a: 50 }, { silent: [49] })).since).toEqual([{ after: '2.1.48', first: '2.1.50' }])
})

test('a search that is cut short gives the range that is left', async () => {
  expect((await search({ a: 50 }, { mostTries: 2 })).since).toEqual([{ after: '2.1.48', first: '2.1.64' }])
})
