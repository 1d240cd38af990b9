// The tests that need neither the bundle nor Claude Code. One that asks for the CLI all the same fails.
import config from '../jest.config.js'

export default {
  ...config,
  rootDir: '..',
  testPathIgnorePatterns: [
    '<rootDir>/__tests__/(browser|e2e|examples|rehearsal|release|rules)/',
    '(prices|whole-run).test.ts',
  ],
  globals: { testGroup: 'unit' },
}
