import type { Rule } from '../rule.js'
import { callsFailed } from './calls-failed.js'
import { closedInCall } from './closed-in-call.js'
import { cwdIgnored } from './cwd-ignored.js'
import { serverFileIgnored } from './file-ignored.js'
import { instructionsCut } from './instructions-cut.js'
import { misplacedServer } from './misplaced-server.js'
import { serverWithoutTools } from './no-tools.js'
import { optionalServerDown } from './optional-server-down.js'
import { requiredServer } from './required-server.js'
import { requiredTool } from './required-tool.js'
import { serverAbsent } from './server-absent.js'
import { serverDown } from './server-down.js'
import { serverLost } from './server-lost.js'
import { serverPending } from './server-pending.js'
import { shippedServerBroken } from './shipped-server-broken.js'
import { shippedServerDown } from './shipped-server-down.js'
import { toolDropped } from './tool-dropped.js'
import { unsetVariable } from './unset-variable.js'
import { unusedServerFile } from './unused-file.js'

export const MCP_RULES: Rule[] = [
  callsFailed,
  closedInCall,
  cwdIgnored,
  serverFileIgnored,
  instructionsCut,
  misplacedServer,
  serverWithoutTools,
  optionalServerDown,
  requiredServer,
  requiredTool,
  serverAbsent,
  serverDown,
  serverLost,
  serverPending,
  shippedServerBroken,
  shippedServerDown,
  toolDropped,
  unsetVariable,
  unusedServerFile,
].flat()
