// Jest refuses a dynamic import once any test has ended, even while a concurrent one still runs.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Jest loads this file with `require`.
const { default: Runtime } = require('jest-runtime')

module.exports = class extends Runtime {
  leaveTestCode() {}
}
