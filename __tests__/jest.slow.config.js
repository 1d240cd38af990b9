// What `npm test` leaves out: the end-to-end tests, the manual's examples, the rehearsals, and each rule's further samples.
import config from '../jest.config.js'

export default {
  ...config,
  rootDir: '..',
  testMatch: ['<rootDir>/__tests__/(e2e|examples|rehearsal|rules)/**/*.test.ts'],
  testPathIgnorePatterns: [],
  globals: { testGroup: 'slow' },
  reporters: ['default'],
}
