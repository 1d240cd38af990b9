// The tests that need Chromium and Firefox.
import config from '../jest.config.js'

export default {
  ...config,
  rootDir: '..',
  roots: ['<rootDir>/__tests__/browser'],
  testPathIgnorePatterns: [],
}
