// Stands in for `@jest/globals` while the samples are collected, so that loading a test file runs no test.
const nothing = new Proxy(() => {}, { get: () => nothing, apply: () => nothing })

export {
  nothing as describe,
  nothing as expect,
  nothing as test,
  nothing as beforeAll,
  nothing as beforeEach,
  nothing as afterEach,
}
export const afterAll = (cleanUp) => process.on('exit', cleanUp)
