import type { Rule } from '../rule.js'
import { cliDidNotStart } from './cli-start.js'
import { missingCredentials } from './credentials.js'
import { emptyCheckout } from './empty-checkout.js'
import { filesRemoved } from './files-removed.js'
import { cliNotInstalled } from './install.js'
import { internalError } from './internal-error.js'
import { invalidInput } from './invalid-input.js'
import { pastSizeLimit } from './limit.js'
import { noStream } from './no-stream.js'
import { nothingChecked } from './nothing-checked.js'
import { partlyChecked } from './partly-checked.js'
import { unreadableReceipts } from './receipts.js'
import { skippedEnvLine } from './skipped-env-line.js'
import { transcriptUnwritten } from './transcript-unwritten.js'
import { unknownInput } from './unknown-input.js'
import { unreadableStream } from './unreadable-stream.js'

export const SETUP_RULES: Rule[] = [
  cliDidNotStart,
  missingCredentials,
  emptyCheckout,
  filesRemoved,
  cliNotInstalled,
  internalError,
  invalidInput,
  pastSizeLimit,
  noStream,
  nothingChecked,
  partlyChecked,
  unreadableReceipts,
  skippedEnvLine,
  transcriptUnwritten,
  unknownInput,
  unreadableStream,
].flat()
