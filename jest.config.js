// `npm test` runs the quick tests. Given a pattern, it runs the files that match, quick or slow, with all their samples.
const patterns = process.argv.slice(2).filter((word) => !word.startsWith('-'))
const hasPattern = patterns.length > 0

const SLOW = ['__tests__/(e2e|examples|rehearsal)/', '\\.slow\\.test\\.ts$']
/** These folders need further programs, so they run only where a pattern names them. */
const unnamed = ['browser', 'release'].filter((folder) => !patterns.some((word) => word.includes(folder)))

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: [...unnamed.map((folder) => `__tests__/${folder}/`), ...(hasPattern ? [] : SLOW)],
  globals: { testGroup: hasPattern ? 'all' : 'quick' },
  setupFiles: ['<rootDir>/__tests__/support/environment.js'],
  runtime: '<rootDir>/__tests__/support/runtime.cjs',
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
  // A worker keeps the modules of every file that it ran, and a large one is slow to collect garbage and to fork.
  workerIdleMemoryLimit: '400MB',
  maxConcurrency: 2,
  testTimeout: 120_000,
}
