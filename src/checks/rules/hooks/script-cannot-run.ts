import { defineRulePair } from '../rule-pair.js'
import { certainlyCannotRun, isReportedByItsRun, scriptFinding } from './script-wording.js'

export const scriptCannotRun = defineRulePair({
  name: 'script-cannot-run',
  projectGate: 'hooks',
  level: 'broken',
  pluginLevel: 'fail',
  hasRepair: true,
  doc: 'A script that a hook or monitor is certain to run is missing, is not executable, has CRLF in its `#!` line, or starts at a `$VARIABLE` in single quotes. A guard that cannot run lets the tool through. The command is parsed as shell: a script behind a test, `||` or an unknown variable is not reported.',
  needs: [],
  *check(components) {
    for (const script of components.scripts)
      if (certainlyCannotRun(script) && !isReportedByItsRun(components, script))
        yield scriptFinding(components, script)
  },
})
