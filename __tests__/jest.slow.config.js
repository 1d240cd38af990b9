// What `npm test` leaves out: the slow files, and each rule's further samples.
import config from '../jest.config.js'

export default {
  ...config,
  rootDir: '..',
  testMatch: [
    '<rootDir>/__tests__/(e2e|examples|rehearsal|rules)/**/*.test.ts',
    '<rootDir>/__tests__/**/*.slow.test.ts',
  ],
  testPathIgnorePatterns: [],
  globals: { testGroup: 'slow' },
}
