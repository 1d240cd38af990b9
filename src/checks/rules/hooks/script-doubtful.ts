import { defineRulePair } from '../rule-pair.js'
import { certainlyCannotRun, isReportedByItsRun, scriptFinding } from './script-wording.js'

export const scriptDoubtful = defineRulePair({
  name: 'script-doubtful',
  projectGate: 'hooks',
  level: 'warn',
  hasRepair: true,
  doc: 'A hook’s script or program is missing on this machine, but an install, a build or another machine may have it. That covers programs on `PATH`, paths outside the checkout, and what git ignores. It also warns of a script outside its plugin’s folder, which an install leaves behind.',
  needs: [],
  *check(components) {
    for (const script of components.scripts) {
      // A published plugin may rely on programs that its users have, and this runner lacks.
      const isUsersProgram =
        components.plugin?.isFound && script.state === 'not-on-machine' && !script.script.includes('/')
      if (!certainlyCannotRun(script) && !isUsersProgram && !isReportedByItsRun(components, script))
        yield scriptFinding(components, script)
    }
  },
})
