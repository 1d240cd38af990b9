// Which rules ran for a report. A step says so in its log when the runner's debug logging is on.
const byReport = new WeakMap()

export const DEBUG_LOGGING = { RUNNER_DEBUG: '1' }
export const CHECKED_LINE = /^Rules checked: (.*)\n?/m

export function noteCheckedRules(report, log) {
  const [, ids] = CHECKED_LINE.exec(log) ?? []
  if (report && ids) byReport.set(report, ids.split(' '))
  return report
}

export const checkedRules = (report) => byReport.get(report) ?? []
