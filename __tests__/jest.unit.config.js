// The tests that need neither the bundle nor Claude Code. One that asks for the CLI all the same fails.
import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import config from '../jest.config.js'

const NEEDS_CLI = /InProcess\(|runStep\(|\.step\(|realCli\(|support\/(samples|proposing)\.js|rule-samples\//

export default {
  ...config,
  rootDir: '..',
  testPathIgnorePatterns: [
    '__tests__/(browser|e2e|examples|rehearsal|release|rules)/',
    ...globSync('__tests__/**/*.test.ts').filter((file) => NEEDS_CLI.test(readFileSync(file, 'utf8'))),
  ],
  globals: { testGroup: 'unit' },
}
