// Jest refuses a dynamic import once any test has ended, even while a concurrent one still runs.
const { default: Runtime } = require('jest-runtime')

module.exports = class extends Runtime {
  leaveTestCode() {}
}
