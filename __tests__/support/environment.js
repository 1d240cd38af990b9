// Jest loads this before each test file. Code under test sees none of the variables of a CI that runs the tests, and
// steps that run side by side in this process each see an environment and a home folder of their own.
import { AsyncLocalStorage } from 'node:async_hooks'
import os from 'node:os'

const stepEnvironment = new AsyncLocalStorage()
const usual = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GITHUB|RUNNER|ACTIONS|INPUT)_/.test(name)),
)

// Jest gives each test file its own copy of `process`.
Object.defineProperty(process, 'env', { get: () => stepEnvironment.getStore() ?? usual })
os.homedir = () => process.env.HOME ?? os.userInfo().homedir

export const withEnvironment = (env, work) => stepEnvironment.run(env, work)
