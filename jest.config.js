// `npm test` runs the quick tests. Given a pattern, it runs the files that match, quick or slow, with all their samples.
const hasPattern = process.argv.slice(2).some((word) => !word.startsWith('-'))

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: [`<rootDir>/__tests__/(${hasPattern ? 'browser' : 'browser|e2e|rehearsal'})/`],
  globals: { testGroup: hasPattern ? 'all' : 'quick' },
  reporters: ['default', '<rootDir>/__tests__/support/every-rule-reporter.js'],
  setupFiles: ['<rootDir>/__tests__/support/environment.js'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.tools'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          module: 'ESNext',
          moduleResolution: 'Bundler',
          target: 'ES2023',
          isolatedModules: true,
          esModuleInterop: true,
        },
      },
    ],
  },
  // Jest's default would leave one of two cores idle.
  maxWorkers: '100%',
  maxConcurrency: 2,
  testTimeout: 120_000,
}
